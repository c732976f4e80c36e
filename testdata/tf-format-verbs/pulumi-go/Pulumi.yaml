name: tf-format-verbs
runtime: go
