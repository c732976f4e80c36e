name: tf-reserved-colliding-names
runtime:
  name: python
  options:
    toolchain: pip
    virtualenv: venv
