name: tf-try-can
runtime: go
