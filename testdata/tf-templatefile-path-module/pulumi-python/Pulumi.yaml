name: tf-templatefile-path-module
runtime:
  name: python
  options:
    toolchain: pip
    virtualenv: venv
