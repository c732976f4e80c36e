name: res-lifecycle-options
runtime:
  name: python
  options:
    toolchain: pip
    virtualenv: venv
