name: tf-map-keys-verbatim
runtime: nodejs
