variable "resource_group_name" {
  description = "The resource group to deploy into, spelled as Azure spells it."
  type        = string
  nullable    = false
}

variable "prefix" {
  description = "What the names start with."
  type        = string
  default     = "web"
  nullable    = false

  validation {
    condition     = length(var.prefix) <= 8
    error_message = "The length of prefix must be at most 8."
  }
}

variable "serverCount" {
  type     = number
  default  = 2
  nullable = false

  validation {
    condition     = var.serverCount >= 1
    error_message = "The value of serverCount must be at least 1."
  }
}

variable "size" {
  type     = string
  default  = "Standard_B2s"
  nullable = false

  validation {
    condition     = contains(["standard_b2s", "standard_d2s_v5"], lower(var.size))
    error_message = "The value of size must be one of the allowed values."
  }
}

variable "adminPassword" {
  type      = string
  nullable  = false
  sensitive = true
}

variable "location" {
  type    = string
  default = null
}
