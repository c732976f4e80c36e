name: tf-module-count-foreach
runtime: go
