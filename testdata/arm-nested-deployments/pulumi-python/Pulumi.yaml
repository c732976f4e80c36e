name: arm-nested-deployments
runtime:
  name: python
  options:
    toolchain: pip
    virtualenv: venv
