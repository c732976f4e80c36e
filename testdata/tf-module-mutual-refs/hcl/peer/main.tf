variable "name" {
  type = string
}

variable "peer_id" {
  type = string
}

output "id" {
  value = upper(var.name)
}

output "link" {
  value = "${var.name} -> ${var.peer_id}"
}
