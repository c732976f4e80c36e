"""The Pulumi program of the project main."""

from collections.abc import Sequence

import pulumi

import terraform as tf

config = pulumi.Config()

enabled = config.get_bool("enabled", False)
retries = config.get_float("retries", 0)
suffix = config.get("suffix", "")
zones: Sequence[str] = tf.convert(config.get_object("zones", []), tf.list_of(tf.STRING))
blank = ""
off = False
zero = 0

pulumi.export("constants", [off, zero, blank])
pulumi.export("inputs", [enabled, retries, suffix, zones])
pulumi.export("nested", {"count": 0, "flag": False, "given": suffix, "list": [], "text": ""})
