variable "text" {
  type = string
}

variable "shout" {
  default = true
}

output "label" {
  value = var.shout ? upper(var.text) : var.text
}
