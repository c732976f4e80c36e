variable "size" {
  type = object({ width = number, height = optional(number, 10), label = optional(string) })
}
variable "tags" {
  type    = map(string)
  default = {}
}
variable "items" { type = any }
variable "note" {
  type    = string
  default = "left out"
}

output "area" { value = var.size.width * var.size.height }
output "size" { value = var.size }
output "tags" { value = var.tags }
output "keys" { value = [for key, item in var.items : key] }
output "note" { value = var.note }
output "urn" { value = "a name that a resource has" }
