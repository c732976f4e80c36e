variable "name" { type = string }
variable "size" {
  type    = string
  default = null
}
variable "targets" {
  type = list(object({ arn = string, weight = optional(string, "1"), mode = optional(string, "fifo") }))
}

resource "aws_sqs_queue" "this" {
  name          = var.name
  delay_seconds = var.size
  tags          = { for i, target in var.targets : "t${i}" => "${target.arn}:${target.weight}:${target.mode}" }
}

output "arn" { value = aws_sqs_queue.this.arn }
output "first" { value = var.targets[0] }
output "queue" { value = aws_sqs_queue.this }
