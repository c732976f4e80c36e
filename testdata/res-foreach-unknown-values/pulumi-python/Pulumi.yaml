name: res-foreach-unknown-values
runtime:
  name: python
  options:
    toolchain: pip
    virtualenv: venv
