# Functions whose types follow from their arguments, on typed and untyped values.
variable "names" {
  type    = list(string)
  default = ["b", "a", "b"]
}

variable "unique" {
  type    = set(string)
  default = ["z", "y"]
}

variable "sizes" {
  type = map(number)
  default = {
    small = 1
    large = 4
  }
}

variable "mixed" {
  type = map(any)
  default = {
    a = 1
    b = "two"
  }
}

variable "loose" {
  default = {
    list = [1, 2]
    map = {
      k = "v"
    }
    nothing = null
  }
}

variable "pair" {
  type    = tuple([string, number])
  default = [1, "2"]
}

variable "nothing" {
  type    = list(string)
  default = null
}

variable "teams" {
  type = list(object({
    lead = optional(object({
      mail = string
    }))
    members = set(string)
    name    = string
  }))
  default = [
    {
      name    = "x"
      members = ["q", "p"]
    },
    {
      name    = "y"
      members = []
      lead = {
        mail = "m"
      }
    },
  ]
}

variable "tiny" {
  default = 0.0000001
}

locals {
  empty_list = []
  empty_map  = {}
  none       = null
  mode       = "fast"
  rows       = flatten([for team in var.teams : [for member in team.members : { team = team.name, member = member }]])
}

output "rows" {
  value = { for row in local.rows : "${row.team}/${row.member}" => row }
}

output "merged" {
  value = merge([for team in var.teams : { for member in team.members : member => team.name }]...)
}

output "merged_mixed" {
  value = merge(var.sizes, { label = "x" }, null, local.empty_map, var.loose.map)
}

output "merged_objects" {
  value = merge({ a = 1, b = 2 }, var.teams[0], { name = 3 })
}

output "concatenated" {
  value = [
    concat(var.names, [1]),
    concat(var.names, tolist([1])),
    concat(var.loose.list, var.names),
    concat([var.names, ["c"]]...),
    concat(local.empty_list, var.names),
  ]
}

output "coalesced" {
  value = [
    coalesce(local.none, "", var.names[0]),
    coalesce(var.nothing, ["d"]),
    coalescelist(local.empty_list, var.names),
    coalesce(var.loose.nothing, 5),
  ]
}

output "sets" {
  value = [
    setunion(var.unique, var.names),
    setsubtract(var.names, ["a"]),
    setintersection(var.names, ["a", "c"]),
    distinct(var.names),
    toset([3, 1, 2]),
  ]
}

output "products" {
  value = [
    setproduct(var.names, [1]),
    setproduct(var.unique, ["k"]),
    [for pair in setproduct(["a"], [1, 2]) : "${pair[0]}${pair[1] + 1}"],
  ]
}

output "positions" {
  value = [
    element(var.names, 4),
    slice(var.names, 1, 2),
    reverse(var.names),
    chunklist(var.names, 2),
    index(var.names, "a"),
    tolist(var.unique)[0],
    one([]),
    one(["k"]),
  ]
}

output "lookups" {
  value = [
    lookup(var.sizes, "huge", "16"),
    lookup(var.sizes, "small"),
    lookup(var.teams[0], "name", 0),
    lookup(var.teams[0], "other", 0),
    lookup(var.loose, "nothing", 1),
    lookup(local.empty_map, "k", []),
  ]
}

output "numbers" {
  value = [
    max(values(var.sizes)...),
    min(3, 2.5),
    sum(values(var.sizes)),
    abs(-2),
    range(1, 6, 2),
    -var.sizes.small - -1,
    "${var.tiny}s",
    1 / 8,
  ]
}

output "equalities" {
  value = [
    var.names == ["b", "a", "b"],
    var.names == tolist(["b", "a", "b"]),
    var.sizes != {},
    var.loose.list == [1, 2],
    var.names[0] == 1,
    local.mode == "slow",
    local.none == null,
    var.nothing == null,
  ]
}

output "mixed" {
  value = [
    var.mixed,
    var.pair,
    tomap({ a = 1, b = "c" }),
    length(var.teams[0]),
    keys(var.teams[0]),
    values(var.loose),
  ]
}

output "splats" {
  value = [var.teams[*].name, var.teams[1].lead[*].mail, var.loose.map[*].k, var.unique[*]]
}

output "branches" {
  value = [
    length(var.names) > 5 ? var.unique : ["only", "only"],
    var.nothing == null ? {} : { a = 1 },
    true ? { a = 1 } : { b = "x" },
    local.mode == "fast" ? null : 1,
  ]
}

output "set_keys" {
  value = [for k, v in(length(var.names) > 0 ? var.unique : []) : "${k}=${v}"]
}

output "indexed" {
  value = [for i, name in var.names : "${i}${name}" if name != "a"]
}

output "over_empty" {
  value = [[for x in local.empty_list : x.name], { for k, v in local.empty_map : k => upper(v) }]
}

output "matched" {
  value = [
    matchkeys(var.names, [1, 2, 3], [2]),
    transpose({ a = ["x"] }),
    zipmap(["k"], [var.sizes]),
    contains(var.unique, "z"),
    contains(keys(var.sizes), "tiny"),
  ]
}

output "leads" {
  value = [for team in var.teams : try(team.lead.mail, "nobody")]
}

output "spread" {
  value = [cidrsubnet(["10.0.0.0/8", 8, 2]...), format("%s-%s-%s", var.names...), join("-", var.names, ["z"])]
}

output "wrong_types" {
  value = [
    try(keys(var.names), "list"),
    try(upper(var.names), "list"),
    try(contains(local.mode, "f"), "text"),
    try(length(true), "bool"),
  ]
}

output "truth" {
  value = [
    alltrue([for n in var.names : n != ""]),
    anytrue([]),
    !(var.nothing != null && length(var.nothing) > 0),
  ]
}
