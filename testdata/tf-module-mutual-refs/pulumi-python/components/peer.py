"""The component Peer."""

from typing import TypedDict

import pulumi

import terraform as tf


class PeerArgs(TypedDict):
    name: str
    peer_id: pulumi.Input[str]


class Peer(pulumi.ComponentResource):
    id: str
    link: pulumi.Output[str]

    def __init__(
        self,
        resource_name: str,
        args: PeerArgs,
        opts: pulumi.ResourceOptions | None = None,
    ) -> None:
        super().__init__("tf-module-mutual-refs:index:Peer", resource_name, None, opts)

        name = args["name"]
        peer_id = args["peer_id"]

        self.id = tf.upper(name)
        self.link = pulumi.Output.concat(f"{name} -> ", peer_id)
        self.register_outputs({"id": self.id, "link": self.link})
