name: res-single-nested-block
runtime: go
