name: service-fabric-managed-cluster
runtime: nodejs
