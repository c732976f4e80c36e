name: tf-cidr-functions
runtime:
  name: python
  options:
    toolchain: pip
    virtualenv: venv
