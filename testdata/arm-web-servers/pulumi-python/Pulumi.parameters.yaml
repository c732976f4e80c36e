config:
  arm-web-servers:serverCount: 3
