name: probe
runtime: nodejs
config:
  aws:region: eu-west-1
  size:
    type: integer
    default: 1
  zones:
    value: [a, b]
