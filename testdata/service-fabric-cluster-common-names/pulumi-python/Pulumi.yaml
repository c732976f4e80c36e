name: service-fabric-cluster-common-names
runtime:
  name: python
  options:
    toolchain: pip
    virtualenv: venv
