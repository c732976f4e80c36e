"""The Pulumi program of the project tf-type-coercion."""

from collections.abc import Mapping

import pulumi

import terraform as tf

config = pulumi.Config()

# Strings, numbers and bools convert implicitly in operators, branches and typed variables.
size_text = config.get("size_text", "5")
flag_text = config.get("flag_text", "false")
labels: Mapping[str, str] = tf.convert(
    config.get_object("labels", {"replicas": 3, "public": True}), tf.map_of(tf.STRING)
)
enabled = config.get_bool("enabled", True)

pulumi.export("sum", tf.tonumber(size_text) + 1)
pulumi.export("product", tf.tonumber(size_text) * 2)
pulumi.export("compared_as_numbers", tf.tonumber(size_text) < 10)
pulumi.export("branch_on_text", "on" if tf.tobool(flag_text) else "off")
pulumi.export("branches_unify_to_string", "1" if enabled else "none")
pulumi.export("bool_in_template", f"enabled={tf.tostring(enabled)}")
pulumi.export("lone_interpolation_keeps_type", enabled)
pulumi.export("labels", labels)
pulumi.export("mixed_list", tf.tolist([enabled, 2, size_text]))
pulumi.export("index_by_text", tf.at(tf.range_(100, 120), tf.tonumber(size_text)))
