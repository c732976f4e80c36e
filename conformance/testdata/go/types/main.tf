# Values that Go holds in different types flow into one another.
variable "n" { default = 3 }
variable "maybe" {
  type    = number
  default = null
}
variable "pair" {
  type    = tuple([string, number])
  default = [1, "2"]
}
variable "zones" {
  type    = set(string)
  default = ["b", "a"]
}
variable "unset" {
  type    = list(string)
  default = null
}
variable "loose" {
  type    = any
  default = { list = [1, "two"], map = { a = { b = null } } }
}
variable "rules" {
  type = set(object({
    port    = number
    sources = optional(set(string), ["z", "a"])
    note    = optional(string, "a `b` \"c\"")
    extra   = optional(map(any))
  }))
  default = [{ port = 443, extra = { a = 1, b = "x" } }, { port = "80", extra = { c = "y" } }]
}

locals {
  tf     = "a name that a package has"
  range  = [for i in range(3) : i * 2 - -1]
  given  = var.maybe == null ? 1 : var.maybe
  größe  = { "größe" = 1, "名前" = "x", "a-b" = 2, a_b = 3, "" = 4 }
  groups = { for zone in concat(tolist(var.zones), ["a"]) : upper(zone) => length(zone)... }
  nested = [for zone in var.zones : { zone = zone, slots = [for i in local.range : { id = "${zone}${i}", half = i / 2 }] }]
}

module "full" {
  source = "./shape"
  size   = { width = 2, label = null }
  tags   = { a = 1, b = null }
  items  = var.zones
  note   = null
}
module "bare" {
  source = "./shape"
  size   = { width = var.n }
  items  = var.loose.list
}
module "constrained" {
  source = "./linux_test"
}

output "arithmetic" { value = [1 / 2, 7 % 2, (var.n + 1) * (2 - var.n) / 4, var.n - -var.n, 10 / local.given, max(1, 2.5), floor(var.n / 2) + 1, 1e21, -(-var.n)] }
output "negative_index" { value = try(local.range[0 - 1], local.range[-1], "none") }
output "pair" { value = [var.pair, var.pair[1] + 1] }
output "names" { value = jsonencode([local.tf, local.größe, local.größe["名前"]]) }
output "groups" { value = local.groups }
output "nested" { value = flatten(local.nested[*].slots)[*].half }
output "rules" { value = jsonencode(var.rules) }
output "null_list" { value = [can(length(var.unset)), can([for x in var.unset : x]), can(concat(var.unset, [])), var.unset == null ? 0 : length(var.unset)] }
output "computed_keys" { value = [{ (lower("A")) = 1, a = 2 }, { a = 1, (lower("A")) = 2 }] }
output "merged" { value = jsonencode(merge({ a = 1, b = [1] }, var.n > 1 ? { c = "x" } : null, var.loose.map)) }
output "lazy" { value = var.unset != null && length([for x in coalesce(var.unset, []) : x]) > 0 ? "some" : "none" }
output "chain" { value = var.n > 5 ? "big" : var.n > 4 ? null : var.n > 1 ? "middle" : "small" }
output "lookups" { value = [lookup({ a = 1 }, "b", null), lookup(var.loose, "none", "x"), one([]), element(var.loose.list, 3)] }
output "text" { value = "%{for i, zone in tolist(var.zones)}${i}=${zone}%{if i == 0}, %{endif}%{endfor} ${var.n > 1} ${var.n / 2}" }
output "sets" { value = [setproduct(var.zones, [1, 2]), setunion([var.zones, ["c"]]...), zipmap(["x", "y"], slice(local.range, 0, 2))] }
output "modules" { value = jsonencode([module.full, module.bare, module.constrained]) }
