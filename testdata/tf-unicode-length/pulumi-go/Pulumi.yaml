name: tf-unicode-length
runtime: go
