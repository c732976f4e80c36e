name: main
runtime: go
