output "constants" {
  value = [local.off, local.zero, local.blank]
}

output "inputs" {
  value = [var.enabled, var.retries, var.suffix, var.zones]
}

output "nested" {
  value = {
    count = 0
    flag  = false
    given = var.suffix
    list  = []
    text  = ""
  }
}
