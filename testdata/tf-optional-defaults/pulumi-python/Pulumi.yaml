name: tf-optional-defaults
runtime:
  name: python
  options:
    toolchain: pip
    virtualenv: venv
