name: eventual-expressions
runtime: nodejs
