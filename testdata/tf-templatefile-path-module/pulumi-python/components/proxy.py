"""The component Proxy."""

from collections.abc import Mapping
from typing import TypedDict

import pulumi

import terraform as tf


class PoolVars(TypedDict):
    pool_members: Mapping[str, float]


def render_pool(vars: PoolVars) -> str:
    """Renders the template that was proxy/files/pool.tftpl."""
    return (
        f"pool size={len(vars['pool_members'])} home=${{HOME}} pid=$$ \\d\n"
        + "".join(
            f"  member {tf.upper(name)}:{tf.tostring(port)}\n"
            for name, port in sorted(vars["pool_members"].items())
        )
        + f"json {tf.jsonencode(vars['pool_members'])}\n"
    )


class ProxyArgs(TypedDict):
    backends: Mapping[str, float]


class Proxy(pulumi.ComponentResource):
    rendered: str
    raw: str

    def __init__(
        self,
        resource_name: str,
        args: ProxyArgs,
        opts: pulumi.ResourceOptions | None = None,
    ) -> None:
        super().__init__("tf-templatefile-path-module:index:Proxy", resource_name, None, opts)

        backends = args["backends"]

        self.rendered = render_pool({"pool_members": backends})
        self.raw = tf.file("proxy/files/pool.tftpl")
        self.register_outputs({"rendered": self.rendered, "raw": self.raw})
