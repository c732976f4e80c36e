"""The Pulumi program of the project tf-optional-defaults."""

from collections.abc import Mapping, Sequence
from typing import NotRequired, TypedDict

import pulumi

import terraform as tf


class ServiceProbe(TypedDict):
    max_retries: float
    path: str


class ServiceRoute(TypedDict):
    prefix: str
    weight: float


class Service(TypedDict):
    owner: NotRequired[str | None]
    port: float
    probe: ServiceProbe
    public: bool
    routes: Sequence[ServiceRoute]


config = pulumi.Config()

# optional() defaults fill missing and null attributes at every depth; undeclared ones are dropped.
services: Mapping[str, Service] = tf.convert(
    config.get_object(
        "services",
        {
            "api": {"port": None, "probe": {"max_retries": 0}},
            "worker": {"public": False, "routes": [{"prefix": "/jobs"}]},
        },
    ),
    tf.map_of(
        tf.object_of(
            {
                "owner": tf.optional(tf.STRING),
                "port": tf.optional(tf.NUMBER, 80),
                "probe": tf.optional(
                    tf.object_of(
                        {
                            "max_retries": tf.optional(tf.NUMBER, 3),
                            "path": tf.optional(tf.STRING, "/health"),
                        }
                    ),
                    {},
                ),
                "public": tf.optional(tf.BOOL, True),
                "routes": tf.optional(
                    tf.list_of(
                        tf.object_of({"prefix": tf.STRING, "weight": tf.optional(tf.NUMBER, 1)})
                    ),
                    [],
                ),
            }
        )
    ),
)

pulumi.export("services", services)
pulumi.export(
    "probes",
    [
        f"{s['probe']['path']}:{tf.tostring(s['port'])}x{tf.tostring(s['probe']['max_retries'])}"
        for _, s in sorted(services.items())
    ],
)
pulumi.export("unowned", [k for k, s in sorted(services.items()) if s.get("owner") is None])
