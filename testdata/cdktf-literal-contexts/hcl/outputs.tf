output "limits_out" {
  value = var.limits
}

output "pattern_out" {
  value = var.pattern
}
