config:
  web-service:capacity:
    max: 12
    min: 3
  web-service:environment: prod
  web-service:instance_type: m7i.large
  web-service:tags:
    cost_center: retail
