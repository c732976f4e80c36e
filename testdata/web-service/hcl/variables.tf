variable "service" {
  description = "The first part of every name."
  type        = string
  default     = "shop"
}

variable "environment" {
  description = "Either dev or prod."
  type        = string
  default     = "dev"

  validation {
    condition     = contains(["dev", "prod"], var.environment)
    error_message = "The environment must be dev or prod."
  }
}

variable "region" {
  type    = string
  default = "eu-west-1"
}

variable "instance_type" {
  type    = string
  default = "t3.micro"
}

variable "capacity" {
  description = "How many machines to run."
  type = object({
    max = optional(number, 4)
    min = number
  })
  default = {
    min = 1
  }
}

variable "ports" {
  description = "The TCP ports that are open to the world."
  type        = list(number)
  default     = [80, 443]
}

variable "tags" {
  type    = map(string)
  default = {}
}
