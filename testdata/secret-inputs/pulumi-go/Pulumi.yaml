name: secret-inputs
runtime: go
