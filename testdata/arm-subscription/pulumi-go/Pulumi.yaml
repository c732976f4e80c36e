name: arm-subscription
runtime: go
