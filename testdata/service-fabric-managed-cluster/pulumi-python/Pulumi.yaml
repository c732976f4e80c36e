name: service-fabric-managed-cluster
runtime:
  name: python
  options:
    toolchain: pip
    virtualenv: venv
