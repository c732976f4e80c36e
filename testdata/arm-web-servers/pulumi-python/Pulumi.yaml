name: arm-web-servers
runtime:
  name: python
  options:
    toolchain: pip
    virtualenv: venv
