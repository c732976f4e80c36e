name: eventual-loops
runtime: nodejs
