name: res-count-references
runtime:
  name: python
  options:
    toolchain: pip
    virtualenv: venv
