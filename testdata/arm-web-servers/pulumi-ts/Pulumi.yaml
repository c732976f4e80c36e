name: arm-web-servers
runtime: nodejs
