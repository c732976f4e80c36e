# try, can and conditionals keep their meaning where the values are not known yet.
variable "enabled" {
  default = true
}

variable "override" {
  type    = string
  default = null
}

resource "aws_lb" "maybe" {
  count = var.enabled ? 1 : 0

  name = "front"

  access_logs {
    bucket = "logs"
  }
}

resource "aws_lb" "never" {
  count = var.enabled ? 0 : 1

  name = "back"
}

resource "aws_sqs_queue" "jobs" {
  name = "jobs"
  tags = {
    team = "core"
  }
}

resource "aws_sqs_queue" "spare" {
  name = "spare"
}

data "aws_caller_identity" "current" {}

data "aws_iam_policy_document" "send" {
  count = var.enabled ? 1 : 0

  statement {
    actions   = ["sqs:SendMessage"]
    resources = [aws_sqs_queue.jobs.arn, "${aws_sqs_queue.spare.arn}/*"]

    principals {
      type        = "AWS"
      identifiers = [data.aws_caller_identity.current.account_id]
    }

    dynamic "condition" {
      for_each = aws_sqs_queue.jobs.tags

      content {
        test     = "StringEquals"
        variable = "aws:PrincipalTag/${condition.key}"
        values   = [condition.value]
      }
    }
  }
}

locals {
  queue = aws_sqs_queue.jobs.name == "jobs" ? aws_sqs_queue.jobs : aws_sqs_queue.spare
  config = merge(
    { retries = 3, url = aws_sqs_queue.jobs.url },
    var.enabled ? { balancer = aws_lb.maybe[0].arn } : {},
  )
  rules = [
    {
      port   = 80
      source = aws_sqs_queue.jobs.id
    },
    {
      port  = 443
      cidrs = ["10.0.0.0/8"]
    },
  ]
}

resource "aws_sqs_queue_policy" "jobs" {
  queue_url = local.queue.id
  policy = try(data.aws_iam_policy_document.send[0].json, jsonencode({
    Id    = aws_sqs_queue.jobs.arn
    Owner = data.aws_caller_identity.current.account_id
  }))
}

resource "aws_security_group_rule" "from" {
  for_each = { for rule in local.rules : rule.port => rule }

  type                     = "ingress"
  protocol                 = "tcp"
  security_group_id        = "sg-1"
  from_port                = each.key
  to_port                  = each.value.port
  cidr_blocks              = try(each.value.cidrs, null)
  source_security_group_id = lookup(each.value, "source", null)
}

resource "aws_security_group" "listed" {
  name = "listed"
  ingress = [
    for rule in local.rules : {
      from_port        = rule.port
      to_port          = rule.port
      protocol         = "tcp"
      description      = null
      self             = false
      cidr_blocks      = try(rule.cidrs, [])
      security_groups  = compact([try(rule.source, "")])
      ipv6_cidr_blocks = []
      prefix_list_ids  = []
    }
  ]
}

resource "aws_security_group" "copied" {
  name    = "copied"
  ingress = aws_security_group.listed.ingress
}

output "bucket" {
  value = try(aws_lb.maybe[0].access_logs[0].bucket, "none")
}

output "no_bucket" {
  value = try(aws_lb.never[0].access_logs[0].bucket, aws_lb.maybe[0].access_logs[1].bucket, "none")
}

output "tag" {
  value = try(aws_sqs_queue.jobs.tags["owner"], aws_sqs_queue.jobs.tags.team)
}

output "has_tag" {
  value = [can(aws_sqs_queue.jobs.tags.team), can(aws_sqs_queue.spare.tags.team)]
}

output "number" {
  value = try(tonumber(aws_sqs_queue.jobs.id), -1)
}

output "nested" {
  value = try([for q in [aws_sqs_queue.jobs, aws_sqs_queue.spare] : upper(q.tags.team)], [])
}

output "first" {
  value = coalesce(var.override, aws_sqs_queue.jobs.id)
}

output "either" {
  value = var.override != null ? var.override : aws_sqs_queue.jobs.id
}

output "both" {
  value = var.enabled && aws_sqs_queue.jobs.name != "" && length(aws_sqs_queue.spare.name) > 2
}

output "guarded" {
  value = aws_sqs_queue.jobs.policy != null ? length(aws_sqs_queue.jobs.policy) : 0
}

output "config" {
  value = local.config
}

output "encoded" {
  value = jsonencode(local.config)
}

output "logs" {
  value = jsonencode(flatten(aws_lb.maybe[*].access_logs))
}

output "log_count" {
  value = var.enabled ? length(aws_lb.maybe[0].access_logs) : -1
}

output "picked" {
  value = { a = aws_sqs_queue.jobs, b = aws_sqs_queue.spare }[aws_sqs_queue.jobs.name == "jobs" ? "b" : "a"].arn
}

output "merged_resource" {
  value = merge(aws_sqs_queue.jobs, { extra = 1 }).extra
}

output "identity" {
  value = data.aws_caller_identity.current
}

output "many" {
  value = format(
    "%s%s%s%s%s%s%s%s%5s",
    aws_sqs_queue.jobs.id,
    aws_sqs_queue.jobs.arn,
    aws_sqs_queue.jobs.url,
    aws_sqs_queue.jobs.name,
    aws_sqs_queue.spare.id,
    aws_sqs_queue.spare.arn,
    aws_sqs_queue.spare.url,
    aws_sqs_queue.spare.name,
    data.aws_caller_identity.current.id,
  )
}
