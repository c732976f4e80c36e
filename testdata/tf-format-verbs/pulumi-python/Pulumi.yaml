name: tf-format-verbs
runtime:
  name: python
  options:
    toolchain: pip
    virtualenv: venv
