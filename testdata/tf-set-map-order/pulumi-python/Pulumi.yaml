name: tf-set-map-order
runtime:
  name: python
  options:
    toolchain: pip
    virtualenv: venv
