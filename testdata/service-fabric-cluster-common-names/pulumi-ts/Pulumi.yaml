name: service-fabric-cluster-common-names
runtime: nodejs
