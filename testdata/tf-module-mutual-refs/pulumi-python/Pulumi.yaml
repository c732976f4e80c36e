name: tf-module-mutual-refs
runtime:
  name: python
  options:
    toolchain: pip
    virtualenv: venv
