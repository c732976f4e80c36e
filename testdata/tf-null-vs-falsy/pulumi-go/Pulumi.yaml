name: tf-null-vs-falsy
runtime: go
