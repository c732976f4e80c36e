name: collection-functions
runtime:
  name: python
  options:
    toolchain: pip
    virtualenv: venv
