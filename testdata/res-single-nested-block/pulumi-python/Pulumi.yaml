name: res-single-nested-block
runtime:
  name: python
  options:
    toolchain: pip
    virtualenv: venv
