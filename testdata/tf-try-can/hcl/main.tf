# try/can catch missing keys, bad indexes and failed conversions, but a null result is a success.
variable "settings" {
  type = any
  default = {
    name    = null
    port    = "abc"
    enabled = false
    hosts   = []
  }
}

variable "position" {
  default = -1
}

output "missing_key" {
  value = try(var.settings.region, "fallback")
}

output "missing_deep" {
  value = try(var.settings.tls.version, var.settings.tls_version, "1.2")
}

output "null_is_kept" {
  value = [try(var.settings.name, "fallback")]
}

output "false_is_kept" {
  value = try(var.settings.enabled, true)
}

output "empty_list_index" {
  value = try(var.settings.hosts[0], "no-host")
}

output "negative_index" {
  value = try(["a", "b"][var.position], "out-of-range")
}

output "bad_number" {
  value = try(tonumber(var.settings.port), -1)
}

output "null_in_template" {
  value = try("name-${var.settings.name}", "unnamed")
}

output "can_regex" {
  value = can(regex("^[0-9]+$", var.settings.port))
}

output "can_inherited_name" {
  value = can(var.settings.constructor)
}

output "guarded_branch" {
  value = length(var.settings.hosts) > 0 ? var.settings.hosts[0] : "none"
}
