name: tf-reserved-colliding-names
runtime: go
