name: tf-module-count-foreach
runtime:
  name: python
  options:
    toolchain: pip
    virtualenv: venv
