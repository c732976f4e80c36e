name: tf-module-mutual-refs
runtime: go
