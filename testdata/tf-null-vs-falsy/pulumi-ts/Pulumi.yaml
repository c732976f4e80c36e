name: tf-null-vs-falsy
runtime: nodejs
