name: tf-unicode-length
runtime:
  name: python
  options:
    toolchain: pip
    virtualenv: venv
