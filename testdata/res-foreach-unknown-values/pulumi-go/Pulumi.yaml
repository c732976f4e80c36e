name: res-foreach-unknown-values
runtime: go
