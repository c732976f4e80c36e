terraform {
  required_providers {
    # for_each keys are known early though the values are not, so both alarms appear in a preview and are not created inside an apply callback.
    aws = {
      source  = "hashicorp/aws"
      version = "~> 6.0"
    }
  }
}

resource "aws_sqs_queue" "fast" {}

resource "aws_sqs_queue" "slow" {}

locals {
  watched = {
    fast = {
      queue = aws_sqs_queue.fast.name
      limit = 10
    }
    slow = {
      queue = aws_sqs_queue.slow.name
      limit = 500
    }
  }
}

resource "aws_cloudwatch_metric_alarm" "depth" {
  for_each = { for k, w in local.watched : k => w if w.limit > 0 }

  alarm_name          = "depth-${each.key}"
  namespace           = "AWS/SQS"
  metric_name         = "ApproximateNumberOfMessagesVisible"
  statistic           = "Maximum"
  comparison_operator = "GreaterThanThreshold"
  period              = "60"
  evaluation_periods  = 1
  threshold           = each.value.limit
  dimensions = {
    QueueName = each.value.queue
  }
}
