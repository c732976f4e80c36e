name: every-field-service-fabric-cluster
runtime:
  name: python
  options:
    toolchain: pip
    virtualenv: venv
