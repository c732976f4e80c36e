"""The component Service."""

from collections.abc import Mapping, Sequence
from typing import Any, NotRequired, TypedDict, cast

import pulumi
import pulumi_aws as aws

import terraform as tf


class VpcArgs(TypedDict):
    cidr_block: pulumi.Input[str]
    id: pulumi.Output[str]


class QueueArgs(TypedDict):
    delay: NotRequired[float | None]
    fifo: NotRequired[bool | None]
    key: NotRequired[pulumi.Input[str | None]]


class Queue(TypedDict):
    delay: float
    fifo: bool
    key: NotRequired[pulumi.Input[str | None]]


class ServiceArgs(TypedDict):
    name: str
    vpc: VpcArgs
    subnet_ids: Sequence[pulumi.Input[str]]
    listeners: NotRequired[Any]
    queues: NotRequired[Mapping[str, QueueArgs] | None]
    tags: NotRequired[Mapping[str, pulumi.Input[str]] | None]
    password: NotRequired[pulumi.Output[str] | None]


class Service(pulumi.ComponentResource):
    group_id: pulumi.Output[str]
    secret: pulumi.Output[str | None]
    summary: Mapping[str, Any]

    def __init__(
        self,
        resource_name: str,
        args: ServiceArgs,
        opts: pulumi.ResourceOptions | None = None,
    ) -> None:
        super().__init__("module-inputs:index:Service", resource_name, None, opts)

        name = args["name"]
        vpc = args["vpc"]
        subnet_ids = args["subnet_ids"]
        listeners: Any = args.get("listeners", {})
        queues: Mapping[str, Queue] = tf.convert(
            args.get("queues") or {},
            tf.map_of(
                tf.object_of(
                    {
                        "delay": tf.optional(tf.NUMBER, 0),
                        "fifo": tf.optional(tf.BOOL, False),
                        "key": tf.optional(tf.STRING),
                    }
                )
            ),
        )
        tags: Mapping[str, pulumi.Input[str]] = tf.default(args.get("tags"), {"Managed": "yes"})
        password = tf.secret(args.get("password")) if args.get("password") is not None else None
        password_check = tf.ensure(
            tf.output(
                True
                if password is None
                else tf.output(password).apply(lambda password_value: tf.length(password_value) > 3)
            ),
            "The password is too short.",
        )

        region = aws.get_region_output(
            opts=pulumi.InvokeOutputOptions(
                parent=self,
                depends_on=tf.dependencies(opts and opts.depends_on),
            ),
        )

        security_group = aws.ec2.SecurityGroup(
            f"{resource_name}-this",
            name=name,
            vpc_id=vpc["id"],
            tags={**tags, "Region": region.region},
            ingress=tf.non_empty(
                [
                    {
                        "from_port": tf.tonumber(tf.at(ingress, "port")),
                        "to_port": tf.tonumber(tf.at(ingress, "port")),
                        "protocol": "tcp",
                        "cidr_blocks": [vpc["cidr_block"]],
                    }
                    for ingress in tf.elements(listeners)
                ]
            ),
            description="Managed by Terraform",
            opts=pulumi.ResourceOptions(parent=self),
        )

        listener_settings: Mapping[str, Any] = tf.unique_keys(
            (tf.not_null(tf.tostring(listener_name)), listener)
            for listener_name, listener in tf.entries(listeners)
            if tf.not_null(tf.tobool(tf.dig(listener, "enabled", otherwise=True)))
        )

        lb_listeners = {
            key: aws.lb.Listener(
                f"{resource_name}-this-{key}",
                load_balancer_arn=f"arn:{name}",
                port=tf.tonumber(tf.at(settings, "port")),
                certificate_arn=tf.output(tf.dig(settings, "certificate")).apply(tf.tostring),
                default_actions=[
                    {
                        "type": "forward",
                        "target_group_arn": tf.output(default_action).apply(
                            lambda default_action_value: tf.try_(
                                lambda: tf.upper(
                                    tf.not_null(tf.tostring(tf.at(default_action_value, "topic")))
                                ),
                                otherwise=None,
                            )
                        ),
                    }
                    for default_action in tf.elements(tf.dig(settings, "rules", otherwise=[{}]))
                ],
                opts=pulumi.ResourceOptions(parent=self),
            )
            for key, settings in listener_settings.items()
        }

        for key, queue in queues.items():
            aws.sqs.Queue(
                f"{resource_name}-this-{key}",
                name=f"{name}-{key}",
                kms_master_key_id=queue.get("key"),
                delay_seconds=cast(int | None, queue["delay"]),
                fifo_queue=queue["fifo"],
                opts=pulumi.ResourceOptions(parent=self),
            )

        network_interfaces = [
            aws.ec2.NetworkInterface(
                f"{resource_name}-this-{index}",
                subnet_id=subnet_ids[index],
                tags={"Name": name},
                opts=pulumi.ResourceOptions(parent=self),
            )
            for index in range(len(subnet_ids))
        ]

        if password is not None:
            aws.ssm.Parameter(
                f"{resource_name}-password",
                name=f"/{name}/password",
                type="SecureString",
                value=password,
                opts=pulumi.ResourceOptions(
                    parent=self,
                    depends_on=tf.dependencies(password_check),
                ),
            )

        self.group_id = security_group.id
        self.secret = tf.secret(tf.wait_for(password, password_check))
        self.summary = {
            "listeners": sorted(lb_listeners),
            "queues": queues,
            "tags": tags,
            "interfaces": len(network_interfaces),
        }
        self.register_outputs(
            {"group_id": self.group_id, "secret": self.secret, "summary": self.summary}
        )
