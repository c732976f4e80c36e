name: res-count-references
runtime: go
