name: res-plural-names
runtime: nodejs
