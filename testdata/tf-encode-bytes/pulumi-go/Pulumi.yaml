name: tf-encode-bytes
runtime: go
