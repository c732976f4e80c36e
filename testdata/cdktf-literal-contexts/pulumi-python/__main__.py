"""The Pulumi program of the project main."""

from typing import TypedDict

import pulumi

import terraform as tf


class Limits(TypedDict):
    max_size: float
    tier: str


config = pulumi.Config()

limits: Limits = tf.convert(
    config.get_object("limits", {"max_size": 3}),
    tf.object_of({"max_size": tf.NUMBER, "tier": tf.optional(tf.STRING, "basic")}),
)
if limits["max_size"] < 1:
    raise pulumi.RunError("max_size must be positive.")
# Expands ${name} "later"
pattern = config.get("pattern", "${name}-%{n}")

pulumi.export("limits_out", limits)
pulumi.export("pattern_out", pattern)
