name: linux-scale-set-rich
runtime: go
