"""The component Label."""

from typing import Any, NotRequired, TypedDict

import pulumi

import terraform as tf


class LabelArgs(TypedDict):
    text: str
    shout: NotRequired[Any]


class Label(pulumi.ComponentResource):
    label: str

    def __init__(
        self,
        resource_name: str,
        args: LabelArgs,
        opts: pulumi.ResourceOptions | None = None,
    ) -> None:
        super().__init__("main:index:Label", resource_name, None, opts)

        text = args["text"]
        shout: Any = args.get("shout", True)

        self.label = tf.upper(text) if tf.not_null(tf.tobool(shout)) else text
        self.register_outputs({"label": self.label})
