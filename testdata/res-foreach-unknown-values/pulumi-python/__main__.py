"""The Pulumi program of the project res-foreach-unknown-values."""

from collections.abc import Mapping
from typing import Any

import pulumi_aws as aws

import terraform as tf

# Like Terraform, delete a resource before creating its replacement, unless it says otherwise.
tf.delete_before_replacing()

fast_queue = aws.sqs.Queue("fast")

slow_queue = aws.sqs.Queue("slow")

watched: Mapping[str, Mapping[str, Any]] = {
    "fast": {"queue": fast_queue.name, "limit": 10},
    "slow": {"queue": slow_queue.name, "limit": 500},
}

depth_metric_alarm_settings: Mapping[str, Mapping[str, Any]] = {
    k: w for k, w in watched.items() if w["limit"] > 0
}

depth_metric_alarms = {
    key: aws.cloudwatch.MetricAlarm(
        f"depth-{key}",
        name=f"depth-{key}",
        namespace="AWS/SQS",
        metric_name="ApproximateNumberOfMessagesVisible",
        statistic="Maximum",
        comparison_operator="GreaterThanThreshold",
        period=60,
        evaluation_periods=1,
        threshold=settings["limit"],
        dimensions={"QueueName": settings["queue"]},
    )
    for key, settings in depth_metric_alarm_settings.items()
}
