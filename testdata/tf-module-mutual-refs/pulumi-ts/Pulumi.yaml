name: tf-module-mutual-refs
runtime: nodejs
