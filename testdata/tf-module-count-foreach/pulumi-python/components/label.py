"""The component Label."""

from typing import Any, NotRequired, TypedDict

import pulumi

import terraform as tf


class LabelArgs(TypedDict):
    base_name: str
    multiplier: NotRequired[Any]


class Label(pulumi.ComponentResource):
    full_name: str

    def __init__(
        self,
        resource_name: str,
        args: LabelArgs,
        opts: pulumi.ResourceOptions | None = None,
    ) -> None:
        super().__init__("tf-module-count-foreach:index:Label", resource_name, None, opts)

        base_name = args["base_name"]
        multiplier: Any = args.get("multiplier", 5)

        self.full_name = f"{base_name}-{tf.tostring(tf.not_null(tf.tonumber(multiplier)) * 10)}"
        self.register_outputs({"full_name": self.full_name})
