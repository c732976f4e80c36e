name: module-inputs
runtime: go
