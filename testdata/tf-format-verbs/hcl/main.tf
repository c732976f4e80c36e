# format verbs follow Terraform's rules, which differ from Go, Python and JavaScript.
variable "n" {
  default = 7
}

variable "ratio" {
  default = 2.5
}

variable "word" {
  default = "node"
}

output "padded" {
  value = format("%s-%03d|%-6s|%6s|%+d", var.word, var.n, var.word, var.word, var.n)
}

output "bases" {
  value = format("%x %X %o %b", var.n * 30, var.n * 30, var.n * 30, var.n)
}

output "floats" {
  value = format("%.2f %.0f %e", var.ratio, var.ratio, var.ratio)
}

output "reordered" {
  value = format("%[2]s/%[1]s/%[2]s", var.word, "x")
}

output "converted" {
  value = format("%s %d %t", var.n, "${var.n}0", var.n > 10)
}

output "quoted_and_percent" {
  value = format("%q %.2s %d%%", var.word, var.word, var.n)
}

output "any_value" {
  value = format("%v %v %#v", var.ratio, [var.word, var.n], { k = var.word })
}

output "broadcast" {
  value = formatlist("%s:%02d", var.word, range(var.n, var.n + 2))
}
