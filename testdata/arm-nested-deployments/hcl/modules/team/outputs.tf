output "first" {
  value = "${var.team}-0"
}
