variable "self" { type = string }
variable "opts" { type = string }
variable "args" { type = object({ lambda = number, from = optional(string, "here") }) }
variable "unread" { default = 1 }

locals {
  unused = "${var.self}!"
}

resource "aws_sns_topic" "unread" {
  count = var.args.lambda
  name  = "${lower(var.opts)}-${var.self}-${count.index}"
}

resource "aws_sqs_queue" "unread" {
  count = var.args.lambda > 1 ? 1 : 0
  name  = "${var.self}-${var.args.from}"
}

output "urn" { value = var.self }
output "class" { value = upper(var.opts) }
output "str" { value = var.args }
