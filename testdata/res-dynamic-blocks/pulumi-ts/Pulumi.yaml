name: res-dynamic-blocks
runtime: nodejs
