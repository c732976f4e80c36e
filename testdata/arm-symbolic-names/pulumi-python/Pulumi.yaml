name: arm-symbolic-names
runtime:
  name: python
  options:
    toolchain: pip
    virtualenv: venv
