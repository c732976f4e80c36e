name: load-balanced-machines
runtime: nodejs
