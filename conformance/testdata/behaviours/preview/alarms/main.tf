variable "watched" { type = any }

resource "aws_cloudwatch_metric_alarm" "depth" {
  for_each            = { for name, watch in var.watched : name => watch if try(watch.enabled, true) }
  alarm_name          = "depth-${each.key}"
  comparison_operator = "GreaterThanThreshold"
  evaluation_periods  = 1
  threshold           = try(each.value.limit, 500)
  dimensions          = { QueueName = each.value.queue }
}
