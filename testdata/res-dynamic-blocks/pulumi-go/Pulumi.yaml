name: res-dynamic-blocks
runtime: go
