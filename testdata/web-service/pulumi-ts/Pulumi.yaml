name: web-service
runtime: nodejs
