variable "subscription_id" {
  description = "The subscription to deploy into."
  type        = string
  nullable    = false
}

variable "resource_group_name" {
  description = "The resource group to deploy into, spelled as Azure spells it."
  type        = string
  nullable    = false
}

variable "resource_group_location" {
  description = "The location of the resource group."
  type        = string
  nullable    = false
}
