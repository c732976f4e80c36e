name: untyped-inputs
runtime: go
