name: arm-symbolic-names
runtime: nodejs
