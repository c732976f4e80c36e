name: tf-optional-defaults
runtime: go
