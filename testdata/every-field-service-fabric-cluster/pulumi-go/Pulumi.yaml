name: every-field-service-fabric-cluster
runtime: go
