name: collection-functions
runtime: go
