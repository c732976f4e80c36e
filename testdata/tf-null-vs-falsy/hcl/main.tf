# false, 0, "" and [] override a default; null overrides it too unless nullable = false.
variable "enabled" {
  default = true
}

variable "retries" {
  default = 3
}

variable "suffix" {
  default = "-x"
}

variable "zones" {
  type    = list(string)
  default = ["a"]
}

variable "note" {
  type    = string
  default = null
}

module "child" {
  source = "./child"

  strict  = var.note
  relaxed = var.note
}

output "inputs" {
  value = [var.enabled, var.retries, var.suffix, var.zones, var.note]
}

output "note_is_null" {
  value = var.note == null
}

output "child" {
  value = module.child.seen
}
