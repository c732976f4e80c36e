name: tf-try-can
runtime:
  name: python
  options:
    toolchain: pip
    virtualenv: venv
