name: tf-templatefile-path-module
runtime: go
