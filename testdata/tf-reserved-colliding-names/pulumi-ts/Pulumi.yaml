name: tf-reserved-colliding-names
runtime: nodejs
