# Keys of user data are never re-cased, and mean the same by dot, index, lookup and keys().
variable "env" {
  default = "prod_eu"
}

variable "tags" {
  type = map(string)
  default = {
    Name                  = "web"
    cost_center           = "42"
    "app.example/part-of" = "shop"
  }
}

locals {
  sizes = {
    prod_eu = {
      max_size = 9
      MinSize  = 3
    }
    dev_test = {
      max_size = 2
      MinSize  = 1
    }
  }
  env = "key_from_local"
}

output "by_dot" {
  value = local.sizes[var.env].max_size
}

output "by_index" {
  value = local.sizes[var.env]["max_size"]
}

output "by_lookup" {
  value = lookup(local.sizes[var.env], "MinSize", -1)
}

output "inner_keys" {
  value = keys(local.sizes[var.env])
}

output "tags" {
  value = merge(var.tags, { "owner/${var.env}" = "yes", snake_key = var.env })
}

output "bare_vs_computed" {
  value = {
    env         = 1
    (local.env) = 2
    (var.env)   = 3
  }
}

output "builtin_member_names" {
  value = [for k in ["toString", "items", "__proto__"] : lookup(var.tags, k, "absent")]
}

output "proto_key" {
  value = keys({
    __proto__ = var.env
    length    = 1
  })
}
