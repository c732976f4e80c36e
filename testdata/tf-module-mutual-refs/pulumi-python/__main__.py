"""The Pulumi program of the project tf-module-mutual-refs."""

import pulumi

import terraform as tf
from components.peer import Peer

config = pulumi.Config()

# Two modules may feed each other when no single value depends on itself.
prefix = config.get("prefix", "demo")

back_peer_id, resolve_back_peer_id = pulumi.deferred_output()

back = Peer("back", {"name": f"{prefix}-back", "peer_id": back_peer_id})

front = Peer("front", {"name": f"{prefix}-front", "peer_id": back.id})

resolve_back_peer_id(tf.output(front.id))

pulumi.export("links", [front.link, back.link])
