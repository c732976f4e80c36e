"""The component Child."""

from collections.abc import Sequence
from typing import Any, NotRequired, TypedDict

import pulumi

import terraform as tf


class ChildArgs(TypedDict):
    strict: NotRequired[str | None]
    relaxed: NotRequired[str | None]
    omitted: NotRequired[Any]


class Child(pulumi.ComponentResource):
    seen: Sequence[Any]

    def __init__(
        self,
        resource_name: str,
        args: ChildArgs,
        opts: pulumi.ResourceOptions | None = None,
    ) -> None:
        super().__init__("tf-null-vs-falsy:index:Child", resource_name, None, opts)

        strict: str = tf.default(args.get("strict"), "strict-default")
        relaxed = args.get("relaxed", "relaxed-default")
        omitted = tf.default(args.get("omitted"), "omitted-default")

        self.seen = [strict, relaxed, omitted]
        self.register_outputs({"seen": self.seen})
