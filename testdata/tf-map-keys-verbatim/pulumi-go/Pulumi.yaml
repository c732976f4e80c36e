name: tf-map-keys-verbatim
runtime: go
