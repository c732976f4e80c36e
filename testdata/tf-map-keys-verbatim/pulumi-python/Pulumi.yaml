name: tf-map-keys-verbatim
runtime:
  name: python
  options:
    toolchain: pip
    virtualenv: venv
