name: eventual-expressions
runtime: go
