name: tf-encode-bytes
runtime:
  name: python
  options:
    toolchain: pip
    virtualenv: venv
