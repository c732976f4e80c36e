"""The Pulumi program of the project tf-templatefile-path-module."""

from collections.abc import Mapping

import pulumi

import terraform as tf
from components.proxy import Proxy

config = pulumi.Config()

# path.module is the child's folder; templatefile renders with run-time values and file does not render.
backends: Mapping[str, float] = tf.convert(
    config.get_object("backends", {"web_b": 8081, "web_a": 8080}), tf.map_of(tf.NUMBER)
)

proxy = Proxy("proxy", {"backends": backends})

pulumi.export("rendered", proxy.rendered)
pulumi.export("raw", proxy.raw)
