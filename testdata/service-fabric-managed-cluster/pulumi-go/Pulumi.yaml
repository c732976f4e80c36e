name: service-fabric-managed-cluster
runtime: go
