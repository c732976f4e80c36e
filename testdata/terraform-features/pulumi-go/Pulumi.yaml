name: terraform-features
runtime: go
