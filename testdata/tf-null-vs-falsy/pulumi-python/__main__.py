"""The Pulumi program of the project tf-null-vs-falsy."""

from collections.abc import Sequence

import pulumi

import terraform as tf
from components.child import Child

config = pulumi.Config()

# false, 0, "" and [] override a default; null overrides it too unless nullable = false.
enabled = config.get_bool("enabled", True)
retries = config.get_float("retries", 3)
suffix = config.get("suffix", "-x")
zones: Sequence[str] = tf.convert(config.get_object("zones", ["a"]), tf.list_of(tf.STRING))
note = config.get("note")

child = Child("child", {"strict": note, "relaxed": note})

pulumi.export("inputs", [enabled, retries, suffix, zones, note])
pulumi.export("note_is_null", note is None)
pulumi.export("child", child.seen)
