name: tf-module-count-foreach
runtime: nodejs
