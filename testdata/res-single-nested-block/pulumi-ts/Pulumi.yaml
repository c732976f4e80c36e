name: res-single-nested-block
runtime: nodejs
