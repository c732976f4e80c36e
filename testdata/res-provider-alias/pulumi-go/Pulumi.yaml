name: res-provider-alias
runtime: go
