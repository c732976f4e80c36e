name: eventual-loops
runtime: go
