# Outputs stand at every depth of values, arguments and modules.
variable "on" { default = true }
variable "delay" {
  type    = number
  default = null
}
variable "password" {
  default   = "hunter2"
  sensitive = true
}
variable "limits" {
  type      = object({ size = number })
  default   = { size = 2048 }
  sensitive = true
}

resource "random_integer" "delay" {
  min = 1
  max = 9
}
resource "aws_sqs_queue" "dead" {
  count = 2
  name  = "dead-${count.index}"
}
resource "aws_sqs_queue" "optional" {
  count = var.on ? 0 : 1
}
data "aws_region" "optional" {
  count = var.on ? 1 : 0
}

locals {
  queues = [for queue in aws_sqs_queue.dead : { arn = queue.arn, weight = 2, url = try(aws_sqs_queue.optional[0].url, null) }]
}

resource "aws_sqs_queue" "main" {
  name                       = "main-${random_integer.delay.result}-${random_integer.delay.result / 2}"
  delay_seconds              = var.on ? random_integer.delay.result * 1.5 * 2 : var.delay
  max_message_size           = var.limits.size
  visibility_timeout_seconds = var.delay
  kms_master_key_id          = one(aws_sqs_queue.optional[*].id)
  redrive_policy             = jsonencode({ targets = local.queues, region = data.aws_region.optional[0].region })
  tags                       = merge({ first = aws_sqs_queue.dead[0].id, secret = var.password }, { for q in ["a"] : q => aws_sqs_queue.dead[1].arn })
}

resource "aws_dynamodb_table" "table" {
  name     = "table"
  hash_key = "id"
  tags     = aws_sqs_queue.main.tags

  dynamic "attribute" {
    for_each = split("-", aws_sqs_queue.main.name)
    content {
      name = "${attribute.value}${attribute.key}${aws_sqs_queue.dead[0].name}"
      type = "S"
    }
  }
  dynamic "ttl" {
    for_each = random_integer.delay.result > 0 ? [1] : []
    content {
      attribute_name = aws_sqs_queue.dead[1].name
      enabled        = true
    }
  }
  point_in_time_recovery {
    enabled = aws_sqs_queue.main.name != ""
  }
}

module "queue" {
  source   = "./queue"
  for_each = { plain = "fixed", eventual = aws_sqs_queue.main.name }
  name     = each.value
  targets  = local.queues
  size     = random_integer.delay.result
}
module "tagged" {
  source = "./tagged"
  queue  = module.queue["plain"].queue
  tags   = { arn = aws_sqs_queue.main.arn, count = 1 }
}

output "arns" { value = { for key, queue in module.queue : key => queue.arn } }
output "first" { value = module.queue["eventual"].first }
output "attributes" { value = sort([for a in aws_dynamodb_table.table.attribute : a.name]) }
output "ttl" { value = aws_dynamodb_table.table.ttl[0].attribute_name }
output "region" { value = try(data.aws_region.optional[0].region, "none") }
output "tagged" { value = module.tagged.name }
output "secret" {
  value     = "${var.password}-${var.limits.size}"
  sensitive = true
}
output "length" { value = nonsensitive(length(var.password)) }
