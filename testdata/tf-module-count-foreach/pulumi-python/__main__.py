"""The Pulumi program of the project tf-module-count-foreach."""

from collections.abc import Mapping

import pulumi

import terraform as tf
from components.label import Label

config = pulumi.Config()

# A counted module is a list (maybe empty) and a for_each module is a map in key order.
replicas = config.get_float("replicas", 2)
with_extra = config.get_bool("with_extra", False)
sites: Mapping[str, float] = tf.convert(
    config.get_object("sites", {"west_b": 2, "east.a": 1}), tf.map_of(tf.NUMBER)
)

counted = [
    Label(f"counted-{index}", {"base_name": f"r{index}", "multiplier": index + 1})
    for index in tf.indexes(replicas)
]

keyed = {
    key: Label(f"keyed-{key}", {"base_name": key, "multiplier": site})
    for key, site in sites.items()
}

extra = Label("extra", {"base_name": counted[0].full_name}) if with_extra else None

pulumi.export("counted", [item.full_name for item in counted])
pulumi.export("keyed_whole", {key: {"full_name": item.full_name} for key, item in keyed.items()})
pulumi.export("keyed_values", [item.full_name for item in tf.values(keyed)])
pulumi.export("extra", extra.full_name if extra is not None else "absent")
