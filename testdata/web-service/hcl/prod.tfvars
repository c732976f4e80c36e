environment   = "prod"
instance_type = "m7i.large"
capacity = {
  max = 12
  min = 3
}
tags = {
  cost_center = "retail"
}
