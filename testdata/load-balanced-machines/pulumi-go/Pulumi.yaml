name: load-balanced-machines
runtime: go
