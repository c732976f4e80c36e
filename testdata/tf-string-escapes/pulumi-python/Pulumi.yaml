name: tf-string-escapes
runtime:
  name: python
  options:
    toolchain: pip
    virtualenv: venv
