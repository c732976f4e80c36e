name: tf-set-map-order
runtime: nodejs
