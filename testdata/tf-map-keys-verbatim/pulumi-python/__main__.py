"""The Pulumi program of the project tf-map-keys-verbatim."""

from collections.abc import Mapping

import pulumi

import terraform as tf

config = pulumi.Config()

# Keys of user data are never re-cased, and mean the same by dot, index, lookup and keys().
env = config.get("env", "prod_eu")
tags: Mapping[str, str] = tf.convert(
    config.get_object("tags", {"Name": "web", "cost_center": "42", "app.example/part-of": "shop"}),
    tf.map_of(tf.STRING),
)

sizes: Mapping[str, Mapping[str, int]] = {
    "prod_eu": {"max_size": 9, "MinSize": 3},
    "dev_test": {"max_size": 2, "MinSize": 1},
}
local_env = "key_from_local"

pulumi.export("by_dot", sizes[env]["max_size"])
pulumi.export("by_index", sizes[env]["max_size"])
pulumi.export("by_lookup", sizes[env]["MinSize"])
pulumi.export("inner_keys", sorted(sizes[env]))
pulumi.export("tags", {**tags, f"owner/{env}": "yes", "snake_key": env})
pulumi.export("bare_vs_computed", {"env": 1, local_env: 2, env: 3})
pulumi.export(
    "builtin_member_names", [tags.get(k, "absent") for k in ["toString", "items", "__proto__"]]
)
pulumi.export("proto_key", sorted({"__proto__": env, "length": 1}))
