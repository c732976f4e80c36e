name: res-dynamic-blocks
runtime:
  name: python
  options:
    toolchain: pip
    virtualenv: venv
