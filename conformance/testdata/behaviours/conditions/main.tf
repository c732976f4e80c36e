variable "size" {
  type    = number
  default = 2
  validation {
    condition     = var.size > 0
    error_message = "The size ${var.size} is too small."
  }
}

variable "token" {
  type      = string
  sensitive = true
  validation {
    condition     = length(var.token) > 8
    error_message = "The token ${var.token} is too short."
  }
}

resource "random_pet" "first" {
  length = var.size
  lifecycle {
    postcondition {
      condition     = self.length < 5
      error_message = "The name is too long."
    }
  }
}

resource "random_pet" "second" {
  prefix  = random_pet.first.id
  keepers = { token = var.token }
}

check "length" {
  assert {
    condition     = var.size > 2
    error_message = "A length of ${var.size} is short."
  }
}

output "token" {
  value     = "Bearer ${var.token}"
  sensitive = true
}
