environment   = "prod"
instance_type = "m7i.large"
capacity      = { min = 3, max = 12 }
tags          = { cost_center = "retail" }
