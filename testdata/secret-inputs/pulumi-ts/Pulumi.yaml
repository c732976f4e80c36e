name: secret-inputs
runtime: nodejs
