name: tf-templatefile-path-module
runtime: nodejs
