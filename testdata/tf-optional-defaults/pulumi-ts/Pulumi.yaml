name: tf-optional-defaults
runtime: nodejs
