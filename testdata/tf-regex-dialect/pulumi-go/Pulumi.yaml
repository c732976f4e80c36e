name: tf-regex-dialect
runtime: go
