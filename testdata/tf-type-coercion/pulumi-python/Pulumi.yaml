name: tf-type-coercion
runtime:
  name: python
  options:
    toolchain: pip
    virtualenv: venv
