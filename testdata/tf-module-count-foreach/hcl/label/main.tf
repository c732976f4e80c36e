variable "base_name" {
  type = string
}

variable "multiplier" {
  default = 5
}

output "full_name" {
  value = "${var.base_name}-${var.multiplier * 10}"
}
