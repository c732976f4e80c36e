name: res-foreach-unknown-values
runtime: nodejs
