variable "limits" {
  type = object({
    max_size = number
    tier     = optional(string, "basic")
  })
  default = {
    max_size = 3
  }
  nullable = false

  validation {
    condition     = var.limits.max_size >= 1
    error_message = "max_size must be positive."
  }
}

variable "pattern" {
  description = "Expands $${name} \"later\""
  type        = string
  default     = "$${name}-%%{n}"
}
