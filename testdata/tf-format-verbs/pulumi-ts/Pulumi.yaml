name: tf-format-verbs
runtime: nodejs
