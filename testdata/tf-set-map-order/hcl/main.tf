# Sets and map keys iterate in sorted byte order, never in insertion or integer-key order.
variable "zones" {
  type    = set(string)
  default = ["west", "East", "north", "west", "10", "9"]
}

variable "ports" {
  type    = set(number)
  default = [8080, 443, 80, 443]
}

variable "weights" {
  type = map(number)
  default = {
    zeta  = 1
    "20"  = 2
    Alpha = 3
    "3"   = 4
    beta  = 5
  }
}

output "zone_list" {
  value = tolist(var.zones)
}

output "zone_pairs" {
  value = [for k, v in var.zones : "${k}=${v}"]
}

output "port_list" {
  value = [for p in var.ports : p]
}

output "ports_sorted_as_text" {
  value = sort([for p in var.ports : tostring(p)])
}

output "weight_keys" {
  value = keys(var.weights)
}

output "weight_values" {
  value = values(var.weights)
}

output "weight_text" {
  value = join(",", [for k, v in var.weights : "${k}:${v}"])
}

output "united" {
  value = join(",", setunion(var.zones, ["central"]))
}
