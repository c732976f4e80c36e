variable "queue" {}
variable "tags" { type = map(string) }

resource "aws_sqs_queue" "this" {
  name = "${var.queue.name}-copy"
  tags = merge(var.tags, { source = var.queue.arn })
}

output "name" { value = aws_sqs_queue.this.name }
