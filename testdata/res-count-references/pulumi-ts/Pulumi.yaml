name: res-count-references
runtime: nodejs
