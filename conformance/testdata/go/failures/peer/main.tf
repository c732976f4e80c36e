variable "inner" { type = string }
variable "peer" { type = string }

resource "random_pet" "link" {
  prefix = var.peer
}

output "id" { value = "id-${var.inner + 1}" }
output "link" { value = random_pet.link.id }
