name: arm-subscription
runtime:
  name: python
  options:
    toolchain: pip
    virtualenv: venv
