"""The Pulumi program of the project res-dynamic-blocks."""

from collections.abc import Mapping, Sequence
from typing import NotRequired, TypedDict, cast

import pulumi
import pulumi_aws as aws

import terraform as tf


class Rule(TypedDict):
    expire: NotRequired[float | None]
    moves: Sequence[float]


config = pulumi.Config()

# Like Terraform, delete a resource before creating its replacement, unless it says otherwise.
tf.delete_before_replacing()

rules: Mapping[str, Rule] = tf.convert(
    config.get_object("rules", {"tmp": {"expire": 7, "moves": []}, "logs": {"moves": [30]}}),
    tf.map_of(tf.object_of({"expire": tf.optional(tf.NUMBER), "moves": tf.list_of(tf.NUMBER)})),
)

bucket_lifecycle_configuration = aws.s3.BucketLifecycleConfiguration(
    "main",
    bucket="sample-bucket",
    rules=[
        {"id": "fixed", "status": "Disabled", "filter": {}, "expiration": {"days": 365}},
        *[
            {
                "id": key,
                "status": "Enabled",
                "filter": {"prefix": f"{key}/"},
                "expiration": (
                    None
                    if rule.get("expire") is None
                    else {"days": cast(int | None, rule.get("expire"))}
                ),
                "transitions": [
                    {
                        "days": cast(int, move + index),
                        "storage_class": "GLACIER" if key == "logs" else "STANDARD_IA",
                    }
                    for index, move in enumerate(rule["moves"])
                ],
            }
            for key, rule in sorted(rules.items())
        ],
    ],
)
