name: every-field-aws-autoscaling-group
runtime: go
