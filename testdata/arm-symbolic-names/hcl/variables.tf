variable "resource_group_name" {
  description = "The resource group to deploy into, spelled as Azure spells it."
  type        = string
  nullable    = false
}

variable "subnets" {
  type = any
  default = [
    {
      name   = "Front"
      wanted = true
    },
    {
      name   = "Spare"
      wanted = false
    },
    {
      name   = "Back"
      wanted = true
    },
  ]
  nullable = false
}

variable "owner" {
  type    = string
  default = null
}

variable "newGroup" {
  type     = bool
  default  = true
  nullable = false
}
