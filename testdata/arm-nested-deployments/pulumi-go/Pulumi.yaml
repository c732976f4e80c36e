name: arm-nested-deployments
runtime: go
