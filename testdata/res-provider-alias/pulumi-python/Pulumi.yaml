name: res-provider-alias
runtime:
  name: python
  options:
    toolchain: pip
    virtualenv: venv
