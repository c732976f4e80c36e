name: untyped-inputs
runtime: nodejs
