name: azure-storage
runtime: go
