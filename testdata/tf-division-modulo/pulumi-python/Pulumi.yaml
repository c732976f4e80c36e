name: tf-division-modulo
runtime:
  name: python
  options:
    toolchain: pip
    virtualenv: venv
