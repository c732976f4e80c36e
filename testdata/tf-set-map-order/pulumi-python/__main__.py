"""The Pulumi program of the project tf-set-map-order."""

from collections.abc import Mapping, Sequence

import pulumi

import terraform as tf

config = pulumi.Config()

# Sets and map keys iterate in sorted byte order, never in insertion or integer-key order.
zones: Sequence[str] = tf.convert(
    config.get_object("zones", ["west", "East", "north", "west", "10", "9"]), tf.set_of(tf.STRING)
)
ports: Sequence[float] = tf.convert(
    config.get_object("ports", [8080, 443, 80, 443]), tf.set_of(tf.NUMBER)
)
weights: Mapping[str, float] = tf.convert(
    config.get_object("weights", {"zeta": 1, "20": 2, "Alpha": 3, "3": 4, "beta": 5}),
    tf.map_of(tf.NUMBER),
)

pulumi.export("zone_list", tf.tolist(zones))
pulumi.export("zone_pairs", [f"{v}={v}" for v in zones])
pulumi.export("port_list", [p for p in ports])
pulumi.export("ports_sorted_as_text", tf.sort([tf.tostring(p) for p in ports]))
pulumi.export("weight_keys", sorted(weights))
pulumi.export("weight_values", tf.values(weights))
pulumi.export("weight_text", ",".join(f"{k}:{tf.tostring(v)}" for k, v in sorted(weights.items())))
pulumi.export("united", ",".join(tf.setunion(zones, ["central"])))
