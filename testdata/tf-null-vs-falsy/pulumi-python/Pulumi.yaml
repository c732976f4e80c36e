name: tf-null-vs-falsy
runtime:
  name: python
  options:
    toolchain: pip
    virtualenv: venv
