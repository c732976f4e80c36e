name: every-field-aws-autoscaling-group
runtime:
  name: python
  options:
    toolchain: pip
    virtualenv: venv
