name: res-plural-names
runtime:
  name: python
  options:
    toolchain: pip
    virtualenv: venv
