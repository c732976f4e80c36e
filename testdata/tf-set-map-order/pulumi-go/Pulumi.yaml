name: tf-set-map-order
runtime: go
