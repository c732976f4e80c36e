variable "resource_group_name" {
  description = "The resource group to deploy into, spelled as Azure spells it."
  type        = string
  nullable    = false
}

variable "teams" {
  type     = any
  default  = ["red", "blue"]
  nullable = false
}

variable "sharedGroup" {
  type     = string
  default  = "shared"
  nullable = false
}

variable "locked" {
  type     = bool
  default  = true
  nullable = false
}
