name: tf-string-escapes
runtime: go
