variable "strict" {
  type     = string
  default  = "strict-default"
  nullable = false
}

variable "relaxed" {
  type    = string
  default = "relaxed-default"
}

variable "omitted" {
  default = "omitted-default"
}

output "seen" {
  value = [var.strict, var.relaxed, var.omitted]
}
