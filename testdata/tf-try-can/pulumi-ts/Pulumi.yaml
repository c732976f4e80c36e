name: tf-try-can
runtime: nodejs
