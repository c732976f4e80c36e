# Where Python's own numbers, truth, indexes and strings differ from Terraform's.
variable "n" { default = 4 }
variable "flag" { default = true }
variable "loose" {
  type    = any
  default = { one = 1, yes = true, zero = 0, none = null, items = [1, 2], nested = { "a b" = "c" } }
}
variable "zones" {
  type    = set(string)
  default = ["b", "a"]
}
variable "maybe" {
  type    = number
  default = null
}
variable "odd" {
  type    = object({ class = string, str = optional(number, 2), list = list(string), a-b = optional(bool) })
  default = { class = "c", list = ["x"] }
}

locals {
  str    = "shadows ${var.odd.class}"
  len    = length(var.odd.list)
  sorted = [for tf in var.zones : upper(tf)]
  either = var.flag ? var.zones : var.odd.list
  rows   = [for index, range in ["p", "q"] : { index = index, name = range, on = index == 0 }]
}

output "bool_is_no_number" { value = [var.loose.one == var.loose.yes, var.loose.one == true, var.loose.zero == false, contains([var.loose.one], true)] }
output "whole_floats" { value = "${var.n} ${var.n / 2} ${var.n * 0.25} ${var.n + 1} ${jsonencode([var.n])} ${max(var.n, 1)} ${abs(-var.n)}" }
output "bools_in_text" { value = "${var.flag} ${!var.flag} ${var.n > 2} ${join(",", [var.flag])}" }
output "no_exponent" { value = "${var.n * 1e20} ${var.n / 1e8}" }
output "negative_index" { value = [try(var.odd.list[-var.n], "none"), try(var.odd.list[local.len - 2], "none"), try(var.loose.items[-1], "none")] }
output "text_has_no_index" { value = try(var.loose.nested["a b"][0], "none") }
output "remainder" { value = [-var.n % 3, var.n % -3, local.len % 2, (local.len - 2) % 3] }
output "zero_is_kept" { value = [coalesce(var.maybe, 7), var.maybe != null ? var.maybe : 7, var.maybe == null ? 0 : var.maybe] }
output "chained" { value = [(var.n > 1) == var.flag, !(var.n > 1) || var.flag && var.n < 9, var.n - (var.n - 1), -(-var.n)] }
output "set_as_list" { value = [element(local.either, 1), [for i, zone in local.either : "${i}${zone}"]] }
output "names" { value = [local.str, local.len, local.sorted, var.odd, [for row in local.rows : "${row.name}${row.index + 1}" if row.on]] }
output "inline_objects" { value = [for row in [{ port = var.n, name = "a" }, { port = 2, name = "b" }] : "${upper(row.name)}:${row.port + 1}"] }
output "repeated_key" { value = can({ for zone in var.zones : "same" => zone }) }
output "quotes" { value = ["\"${var.loose.nested["a b"]}\"", "'${var.loose.nested["a b"]}' \"", "${replace(local.str, "\\", "#")}{}", "a${var.flag ? "-${var.n}" : ""}"] }
output "lines" {
  value = <<-EOT
    """quoted""" \n {braces} ${var.loose.nested["a b"]} ${lookup(var.loose.nested, "x", "")}
    ends in a space${" "}
    ends in a quote"${""~}
  EOT
}
output "_private" { value = { _key = 1, items = 2 } }
