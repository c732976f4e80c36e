"""The Pulumi program of the project tf-cidr-functions."""

import pulumi

import terraform as tf

config = pulumi.Config()

# CIDR maths masks host bits, counts back from the end, aligns subnets and handles IPv6.
v4 = config.get("v4", "192.168.37.9/16")
v6 = config.get("v6", "fd00:12:3400::/48")
slot = config.get_float("slot", 10)

pulumi.export("subnet", tf.cidrsubnet(v4, 8, slot))
pulumi.export("host", tf.cidrhost(v4, slot * 30))
pulumi.export("host_from_end", tf.cidrhost(v4, -2))
pulumi.export("netmask", tf.cidrnetmask(v4))
pulumi.export("aligned_subnets", tf.cidrsubnets(v4, 8, 4, 8, 2))
pulumi.export("subnet_v6", tf.cidrsubnet(v6, 16, slot))
pulumi.export("host_v6", tf.cidrhost(v6, slot * 4294967296))
pulumi.export("slot_fits", tf.can(lambda: tf.cidrsubnet(v4, 2, slot)))
