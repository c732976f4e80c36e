name: main
runtime: nodejs
