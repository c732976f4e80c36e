"""The Pulumi program of the project eventual-expressions."""

from collections.abc import Mapping, Sequence
from typing import Any, cast

import pulumi
import pulumi_aws as aws

import terraform as tf


def load_balancer_access_logs_attributes(value: Any) -> Any:
    """Gives the attributes under the names that Terraform has for them."""
    return {"bucket": value.bucket, "enabled": value.enabled, "prefix": value.prefix}


def queue_attributes(value: aws.sqs.Queue) -> Mapping[str, pulumi.Input[Any]]:
    """Gives the attributes under the names that Terraform has for them."""
    return {
        "arn": value.arn,
        "content_based_deduplication": value.content_based_deduplication,
        "deduplication_scope": value.deduplication_scope,
        "delay_seconds": value.delay_seconds,
        "fifo_queue": value.fifo_queue,
        "fifo_throughput_limit": value.fifo_throughput_limit,
        "id": value.id,
        "kms_data_key_reuse_period_seconds": value.kms_data_key_reuse_period_seconds,
        "kms_master_key_id": value.kms_master_key_id,
        "max_message_size": value.max_message_size,
        "message_retention_seconds": value.message_retention_seconds,
        "name": value.name,
        "name_prefix": value.name_prefix,
        "policy": value.policy,
        "receive_wait_time_seconds": value.receive_wait_time_seconds,
        "redrive_allow_policy": value.redrive_allow_policy,
        "redrive_policy": value.redrive_policy,
        "region": value.region,
        "sqs_managed_sse_enabled": value.sqs_managed_sse_enabled,
        "tags": value.tags,
        "tags_all": value.tags_all,
        "url": value.url,
        "visibility_timeout_seconds": value.visibility_timeout_seconds,
    }


def get_caller_identity_attributes(value: Any) -> Mapping[str, Any]:
    """Gives the attributes under the names that Terraform has for them."""
    return {
        "account_id": value.account_id,
        "arn": value.arn,
        "id": value.id,
        "user_id": value.user_id,
    }


stack_config = pulumi.Config()

# Like Terraform, delete a resource before creating its replacement, unless it says otherwise.
tf.delete_before_replacing()

# try, can and conditionals keep their meaning where the values are not known yet.
enabled = stack_config.get_bool("enabled", True)
override = stack_config.get("override")

maybe_load_balancer = (
    aws.lb.LoadBalancer("maybe", name="front", access_logs={"bucket": "logs"}) if enabled else None
)

never_load_balancer = aws.lb.LoadBalancer("never", name="back") if not enabled else None

jobs_queue = aws.sqs.Queue("jobs", name="jobs", tags={"team": "core"})

spare_queue = aws.sqs.Queue("spare", name="spare")

caller_identity = aws.get_caller_identity_output()

send_policy_document = (
    aws.iam.get_policy_document_output(
        statements=[
            {
                "actions": ["sqs:SendMessage"],
                "resources": cast(
                    Any, [jobs_queue.arn, pulumi.Output.concat(spare_queue.arn, "/*")]
                ),
                "principals": [
                    {"type": "AWS", "identifiers": cast(Any, [caller_identity.account_id])},
                ],
                "conditions": cast(
                    Any,
                    tf.apply(
                        [jobs_queue.tags],
                        lambda tags: [
                            {
                                "test": "StringEquals",
                                "variable": f"aws:PrincipalTag/{key}",
                                "values": [condition],
                            }
                            for key, condition in sorted(tf.not_null(tags).items())
                        ],
                    ),
                ),
            },
        ],
    )
    if enabled
    else None
)

queue = jobs_queue.name.apply(lambda name: jobs_queue if name == "jobs" else spare_queue)
config: Any = {
    "retries": 3,
    "url": jobs_queue.url,
    **({"balancer": tf.not_null(maybe_load_balancer).arn} if enabled else {}),
}
rules: Sequence[Any] = [
    {"port": 80, "source": jobs_queue.id},
    {"port": 443, "cidrs": ["10.0.0.0/8"]},
]

jobs_queue_policy = aws.sqs.QueuePolicy(
    "jobs",
    queue_url=queue.apply(lambda queue_value: queue_value.id),
    policy=(
        send_policy_document.json
        if send_policy_document is not None
        else tf.apply(
            [jobs_queue.arn, caller_identity.account_id],
            lambda arn, account_id: tf.jsonencode({"Id": arn, "Owner": account_id}),
        )
    ),
)

from_security_group_rule_settings: Mapping[str, Any] = tf.unique_keys(
    (tf.not_null(tf.tostring(tf.at(rule, "port"))), rule) for rule in rules
)

from_security_group_rules = {
    key: aws.ec2.SecurityGroupRule(
        f"from-{key}",
        type="ingress",
        protocol="tcp",
        security_group_id="sg-1",
        from_port=tf.tonumber(key),
        to_port=tf.tonumber(tf.at(settings, "port")),
        cidr_blocks=tf.convert(tf.dig(settings, "cidrs"), tf.list_of(tf.STRING)),
        source_security_group_id=tf.output(tf.lookup(settings, "source", None)).apply(tf.tostring),
    )
    for key, settings in from_security_group_rule_settings.items()
}

listed_security_group = aws.ec2.SecurityGroup(
    "listed",
    name="listed",
    ingress=[
        {
            "from_port": tf.tonumber(tf.at(rule, "port")),
            "to_port": tf.tonumber(tf.at(rule, "port")),
            "protocol": "tcp",
            "self": False,
            "cidr_blocks": tf.convert(tf.dig(rule, "cidrs", otherwise=[]), tf.list_of(tf.STRING)),
            "security_groups": tf.output(tf.dig(rule, "source", otherwise="")).apply(
                lambda source: tf.compact([tf.tostring(source)])
            ),
            "ipv6_cidr_blocks": [],
            "prefix_list_ids": [],
        }
        for rule in rules
    ],
    description="Managed by Terraform",
)

copied_security_group = aws.ec2.SecurityGroup(
    "copied",
    name="copied",
    ingress=tf.apply(
        [listed_security_group.ingress],
        lambda ingress: [
            {
                "cidr_blocks": item.cidr_blocks,
                "description": item.description,
                "from_port": item.from_port,
                "ipv6_cidr_blocks": item.ipv6_cidr_blocks,
                "prefix_list_ids": item.prefix_list_ids,
                "protocol": item.protocol,
                "security_groups": tf.toset(item.security_groups),
                "self": item.self,
                "to_port": item.to_port,
            }
            for item in ingress
        ],
    ),
    description="Managed by Terraform",
)

pulumi.export(
    "bucket",
    tf.output(
        {"access_logs": maybe_load_balancer.access_logs}
        if maybe_load_balancer is not None
        else None
    ).apply(
        lambda maybe_load_balancer_value: tf.try_(
            lambda: tf.not_null(tf.not_null(maybe_load_balancer_value).get("access_logs")).bucket,
            otherwise="none",
        )
    ),
)
pulumi.export(
    "no_bucket",
    tf.apply(
        [
            {"access_logs": never_load_balancer.access_logs}
            if never_load_balancer is not None
            else None,
            {"access_logs": maybe_load_balancer.access_logs}
            if maybe_load_balancer is not None
            else None,
        ],
        lambda never_load_balancer_value, maybe_load_balancer_value: tf.try_(
            lambda: tf.not_null(tf.not_null(never_load_balancer_value).get("access_logs")).bucket,
            lambda: tf.to_list(tf.not_null(maybe_load_balancer_value).get("access_logs"))[1].bucket,
            otherwise="none",
        ),
    ),
)
pulumi.export(
    "tag",
    jobs_queue.tags.apply(
        lambda tags: tf.try_(lambda: tf.not_null(tags)["owner"], lambda: tf.not_null(tags)["team"])
    ),
)
pulumi.export(
    "has_tag",
    [
        jobs_queue.tags.apply(lambda tags: tf.can(lambda: tf.not_null(tags)["team"])),
        spare_queue.tags.apply(lambda tags: tf.can(lambda: tf.not_null(tags)["team"])),
    ],
)
pulumi.export(
    "number", jobs_queue.id.apply(lambda id: tf.try_(lambda: tf.tonumber(id), otherwise=-1))
)
pulumi.export(
    "nested",
    tf.apply(
        [{"tags": jobs_queue.tags}, {"tags": spare_queue.tags}],
        lambda jobs_queue_value, spare_queue_value: tf.try_(
            lambda: [
                tf.upper(tf.not_null(tf.not_null(q.get("tags"))["team"]))
                for q in [jobs_queue_value, spare_queue_value]
            ],
            otherwise=[],
        ),
    ),
)
pulumi.export("first", jobs_queue.id.apply(lambda id: tf.coalesce(override, id)))
pulumi.export("either", override if override is not None else jobs_queue.id)
pulumi.export(
    "both",
    tf.output(jobs_queue.name.apply(lambda name: name != "") if enabled else False).apply(
        lambda value: tf.output(
            spare_queue.name.apply(lambda name: tf.length(name) > 2) if value else False
        )
    ),
)
pulumi.export(
    "guarded",
    jobs_queue.policy.apply(lambda policy: tf.length(policy) if policy is not None else 0),
)
pulumi.export("config", config)
pulumi.export("encoded", tf.output(config).apply(tf.jsonencode))
pulumi.export(
    "logs",
    tf.output(
        [maybe_load_balancer.access_logs.apply(tf.to_list)]
        if maybe_load_balancer is not None
        else []
    ).apply(
        lambda value: tf.jsonencode(
            [load_balancer_access_logs_attributes(item) for item in tf.flatten(value)]
        )
    ),
)
pulumi.export(
    "log_count",
    tf.not_null(maybe_load_balancer).access_logs.apply(
        lambda access_logs: len(tf.to_list(access_logs))
    )
    if enabled
    else -1,
)
pulumi.export(
    "picked",
    jobs_queue.name.apply(
        lambda name: {"a": jobs_queue, "b": spare_queue}["b" if name == "jobs" else "a"].arn
    ),
)
pulumi.export("merged_resource", tf.at({**queue_attributes(jobs_queue), "extra": 1}, "extra"))
pulumi.export("identity", caller_identity.apply(get_caller_identity_attributes))
pulumi.export(
    "many",
    tf.apply(
        [
            jobs_queue.id,
            jobs_queue.arn,
            jobs_queue.url,
            jobs_queue.name,
            spare_queue.id,
            spare_queue.arn,
            spare_queue.url,
            spare_queue.name,
            caller_identity.id,
        ],
        lambda id, arn, url, name, spare_queue_id, spare_queue_arn, spare_queue_url, spare_queue_name, caller_identity_id: (
            tf.format(
                "%s%s%s%s%s%s%s%s%5s",
                id,
                arn,
                url,
                name,
                spare_queue_id,
                spare_queue_arn,
                spare_queue_url,
                spare_queue_name,
                caller_identity_id,
            )
        ),
    ),
)
