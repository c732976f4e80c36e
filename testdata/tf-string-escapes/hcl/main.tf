# Template escapes yield literal text, and target-language metacharacters stay inert.
variable "name" {
  default = "app"
}

output "dollar_brace" {
  value = "$${HOME}/${var.name}"
}

output "percent_brace" {
  value = "%%{if} ${var.name} 100%"
}

output "dollars_without_brace" {
  value = "${var.name}:$LATEST $$ %% %s %d"
}

output "dollar_before_value" {
  value = "${"$"}${var.name}"
}

output "braces" {
  value = "{${var.name}} {{x}} {0}"
}

output "backticks" {
  value = "`${var.name}` \\`"
}

output "backslashes" {
  value = "C:\\new\\${var.name}\\"
}

output "quotes" {
  value = "\"${var.name}\" '${var.name}' \"\"\""
}

output "controls" {
  value = "a\tb\r\n${var.name}é🚀"
}

output "quote_inside_call" {
  value = "<${join("\"\n", [var.name, "}"])}>"
}

output "arm_lookalike" {
  value = ["[${var.name}]", "[literal]", "[open"]
}

output "yaml_lookalike" {
  value = [var.name, "no", "null", "1e3", "010", "~", "a: b", "# c"]
}
