name: tf-unicode-length
runtime: nodejs
