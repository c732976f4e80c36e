"""The Pulumi program of the project tf-encode-bytes."""

from collections.abc import Mapping
from typing import Any

import pulumi

import terraform as tf

config = pulumi.Config()

# jsonencode sorts keys, has no spaces and escapes < > &; yamlencode quotes keys and strings.
query = config.get("query", "a<b && c>d é")
limit = config.get_float("limit", 2)

doc: Mapping[str, Any] = {
    "zone_name": query,
    "Version": "2012-10-17",
    "10": [limit / 2, 1.5, True],
    "9": {"empty_list": [], "empty_map": {}, "nothing": None},
}

pulumi.export("json", tf.jsonencode(doc))
pulumi.export("json_digest", tf.sha256(tf.jsonencode(doc)))
pulumi.export("round_trip", tf.at(tf.jsondecode(tf.jsonencode(doc)), "zone_name"))
pulumi.export("yaml", tf.yamlencode(doc))
