name: load-balanced-machines
runtime:
  name: python
  options:
    toolchain: pip
    virtualenv: venv
