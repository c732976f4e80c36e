variable "backends" {
  type = map(number)
}

output "rendered" {
  value = templatefile("${path.module}/files/pool.tftpl", { pool_members = var.backends })
}

output "raw" {
  value = file("${path.module}/files/pool.tftpl")
}
