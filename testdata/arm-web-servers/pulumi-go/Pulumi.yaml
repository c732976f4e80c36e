name: arm-web-servers
runtime: go
