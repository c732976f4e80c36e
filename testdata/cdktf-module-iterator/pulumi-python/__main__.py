"""The Pulumi program of the project main."""

from collections.abc import Sequence

import pulumi

import terraform as tf
from components.label import Label

config = pulumi.Config()

names: Sequence[str] = tf.convert(
    config.get_object("names", ["beta", "alpha"]), tf.list_of(tf.STRING)
)

group_first_24_dae09_e = Label(
    "Group_First_24DAE09E",
    {"shout": False, "text": tf.element(names, 0)},
)

group_each_7_c4_b8_d59 = {
    key: Label(
        f"Group_Each_7C4B8D59-{key}",
        {"shout": True, "text": key},
        opts=pulumi.ResourceOptions(depends_on=[group_first_24_dae09_e]),
    )
    for key in tf.toset(names)
}

pulumi.export(
    "Group_All_A52607C1",
    {key: {"label": item.label} for key, item in group_each_7_c4_b8_d59.items()},
)
pulumi.export("first-label", tf.secret(group_first_24_dae09_e.label))
