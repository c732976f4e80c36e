variable "text" {
  type = string
}

# Keeps labels apart.
resource "random_id" "suffix" {
  byte_length = 2
}

output "label" {
  value = "${var.text}-${random_id.suffix.hex}"
}
