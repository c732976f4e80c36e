name: tf-regex-dialect
runtime:
  name: python
  options:
    toolchain: pip
    virtualenv: venv
