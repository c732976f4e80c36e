name: res-plural-names
runtime: go
