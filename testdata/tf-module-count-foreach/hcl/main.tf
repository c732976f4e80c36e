# A counted module is a list (maybe empty) and a for_each module is a map in key order.
variable "replicas" {
  default = 2
}

variable "with_extra" {
  default = false
}

variable "sites" {
  type = map(number)
  default = {
    west_b   = 2
    "east.a" = 1
  }
}

module "counted" {
  source = "./label"

  count = var.replicas

  base_name  = "r${count.index}"
  multiplier = count.index + 1
}

module "keyed" {
  source = "./label"

  for_each = var.sites

  base_name  = each.key
  multiplier = each.value
}

module "extra" {
  source = "./label"

  count = var.with_extra ? 1 : 0

  base_name = module.counted[0].full_name
}

output "counted" {
  value = module.counted[*].full_name
}

output "keyed_whole" {
  value = module.keyed
}

output "keyed_values" {
  value = values(module.keyed)[*].full_name
}

output "extra" {
  value = try(module.extra[0].full_name, "absent")
}
