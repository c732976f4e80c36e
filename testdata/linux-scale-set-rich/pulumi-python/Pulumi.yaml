name: linux-scale-set-rich
runtime:
  name: python
  options:
    toolchain: pip
    virtualenv: venv
