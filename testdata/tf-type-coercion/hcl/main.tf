# Strings, numbers and bools convert implicitly in operators, branches and typed variables.
variable "size_text" {
  type    = string
  default = "5"
}

variable "flag_text" {
  type    = string
  default = "false"
}

variable "labels" {
  type = map(string)
  default = {
    replicas = 3
    public   = true
  }
}

variable "enabled" {
  default = true
}

output "sum" {
  value = var.size_text + 1
}

output "product" {
  value = var.size_text * 2
}

output "compared_as_numbers" {
  value = var.size_text < "10"
}

output "branch_on_text" {
  value = var.flag_text ? "on" : "off"
}

output "branches_unify_to_string" {
  value = var.enabled ? 1 : "none"
}

output "bool_in_template" {
  value = "enabled=${var.enabled}"
}

output "lone_interpolation_keeps_type" {
  value = var.enabled
}

output "labels" {
  value = var.labels
}

output "mixed_list" {
  value = tolist([var.enabled, 2, var.size_text])
}

output "index_by_text" {
  value = range(100, 120)[var.size_text]
}
