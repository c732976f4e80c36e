# Patterns are RE2; capture groups decide the result shape; replace is global and literal unless /wrapped/.
variable "image" {
  default = "repo.example/app-one:1.20.3"
}

variable "line" {
  default = "abc\n"
}

output "no_groups" {
  value = regex("[0-9]+", var.image)
}

output "unnamed_groups" {
  value = regex("([0-9]+)\\.([0-9]+)", var.image)
}

output "named_groups" {
  value = regex("(?P<short_name>[a-z-]+):(?P<tag>.+)$", var.image)
}

output "unmatched_group" {
  value = regex("^([a-z]+)(_x)?", var.image)
}

output "posix_class" {
  value = regexall("[[:digit:]]+", var.image)
}

output "inline_flag" {
  value = length(regexall("(?i)APP", var.image))
}

output "dollar_is_end_of_text" {
  value = can(regex("^[a-z]+$", var.line))
}

output "literal_replace" {
  value = replace(var.image, ".", "$&")
}

output "lone_slash_is_literal" {
  value = replace(var.image, "/", "_")
}

output "regex_replace" {
  value = replace(var.image, "/([a-z]+)-([a-z]+)/", "$2-$${1}x")
}

output "greedy_group_name" {
  value = replace(var.image, "/([0-9]+)/", "$1x")
}
