variable "enabled" {
  type    = bool
  default = false
}

variable "retries" {
  type    = number
  default = 0
}

variable "suffix" {
  type    = string
  default = ""
}

variable "zones" {
  type    = list(string)
  default = []
}
