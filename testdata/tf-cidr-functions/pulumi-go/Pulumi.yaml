name: tf-cidr-functions
runtime: go
