name: module-inputs
runtime: nodejs
