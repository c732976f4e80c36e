name: tf-string-escapes
runtime: nodejs
