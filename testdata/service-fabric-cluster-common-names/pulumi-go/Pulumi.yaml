name: service-fabric-cluster-common-names
runtime: go
