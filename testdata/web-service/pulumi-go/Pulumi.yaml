name: web-service
runtime: go
