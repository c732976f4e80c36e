name: arm-symbolic-names
runtime: go
