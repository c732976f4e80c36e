# CIDR maths masks host bits, counts back from the end, aligns subnets and handles IPv6.
variable "v4" {
  default = "192.168.37.9/16"
}

variable "v6" {
  default = "fd00:12:3400::/48"
}

variable "slot" {
  default = 10
}

output "subnet" {
  value = cidrsubnet(var.v4, 8, var.slot)
}

output "host" {
  value = cidrhost(var.v4, var.slot * 30)
}

output "host_from_end" {
  value = cidrhost(var.v4, -2)
}

output "netmask" {
  value = cidrnetmask(var.v4)
}

output "aligned_subnets" {
  value = cidrsubnets(var.v4, 8, 4, 8, 2)
}

output "subnet_v6" {
  value = cidrsubnet(var.v6, 16, var.slot)
}

output "host_v6" {
  value = cidrhost(var.v6, var.slot * 4294967296)
}

output "slot_fits" {
  value = can(cidrsubnet(var.v4, 2, var.slot))
}
