# Division is real, % takes the dividend's sign, and whole results print without ".0".
variable "a" {
  type    = number
  default = -7
}

variable "b" {
  type    = number
  default = 2
}

output "quotient" {
  value = var.a / var.b
}

output "remainder" {
  value = var.a % var.b
}

output "remainder_negative_divisor" {
  value = abs(var.a) % -var.b
}

output "remainder_of_fraction" {
  value = (abs(var.a) + 0.5) % var.b
}

output "floor" {
  value = floor(var.a / var.b)
}

output "ceil" {
  value = ceil(var.a / var.b)
}

output "whole_in_text" {
  value = "disk-${var.b * 8 / 4}"
}

output "fraction_in_text" {
  value = "ratio-${var.a / var.b}"
}

output "power_in_text" {
  value = "n-${pow(var.b, 20)}"
}

output "computed_index" {
  value = ["a", "b", "c", "d", "e"][var.b * 2 / 2]
}
