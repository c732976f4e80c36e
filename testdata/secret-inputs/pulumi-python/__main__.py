"""The Pulumi program of the project secret-inputs."""

from collections.abc import Mapping, Sequence
from typing import Any, TypedDict, cast

import pulumi
import pulumi_aws as aws
import pulumi_random as random

import terraform as tf


class User(TypedDict):
    admin: bool
    password: str


config = pulumi.Config()

# Like Terraform, delete a resource before creating its replacement, unless it says otherwise.
tf.delete_before_replacing()

# Sensitive inputs that drive loops, and keys that only a deployed resource knows.
users: pulumi.Output[Mapping[str, User]] = tf.convert(
    tf.or_else(
        config.get_secret_object("users"),
        lambda: tf.secret({"ann": {"password": "a"}, "bob": {"password": "b", "admin": True}}),
    ),
    tf.map_of(tf.object_of({"admin": tf.optional(tf.BOOL, False), "password": tf.STRING})),
)
pin: pulumi.Output[float] = tf.or_else(config.get_secret_float("pin"), lambda: tf.secret(4))
anything: pulumi.Output[Any] | None = tf.parse_secret(config.get_secret("anything"))

user_parameter_keys: Sequence[str] = tf.known_keys(
    pulumi.Output.unsecret(users.apply(lambda users_value: tf.toset(sorted(users_value)))),
    "the for_each of aws_ssm_parameter.user",
)

user_parameters = {
    key: aws.ssm.Parameter(
        f"user-{key}",
        name=key,
        type="SecureString",
        value=users.apply(lambda users_value, key=key: users_value[key]["password"]),
    )
    for key in user_parameter_keys
}

admin_user_settings: pulumi.Output[Mapping[str, str]] = pulumi.Output.unsecret(
    users.apply(
        lambda users_value: {k: u["password"] for k, u in users_value.items() if u["admin"]}
    )
)

admin_user_keys: Sequence[str] = tf.known_keys(
    admin_user_settings.apply(
        lambda admin_user_settings_value: tf.toset(sorted(admin_user_settings_value))
    ),
    "the for_each of aws_iam_user.admin",
)

admin_users = {
    key: aws.iam.User(
        f"admin-{key}",
        name=admin_user_settings.apply(
            lambda admin_user_settings_value, key=key: (
                f"{key}{tf.length(admin_user_settings_value[key])}"
            )
        ),
    )
    for key in admin_user_keys
}

s_random_string = (
    random.RandomString("s", length=cast(pulumi.Output[int] | None, pin))
    if anything is None
    else None
)

c_certificate = aws.acm.Certificate("c", domain_name="a.example")

v_record_settings: pulumi.Output[Mapping[str, Mapping[str, str]]] = (
    c_certificate.domain_validation_options.apply(
        lambda domain_validation_options: tf.unique_keys(
            (
                cast(str, o.domain_name),
                {
                    "name": cast(str, o.resource_record_name),
                    "record": cast(str, o.resource_record_value),
                },
            )
            for o in domain_validation_options
        )
    )
)

v_record_keys: Sequence[str] = tf.known_keys(
    v_record_settings.apply(
        lambda v_record_settings_value: tf.toset(sorted(v_record_settings_value))
    ),
    "the for_each of aws_route53_record.v",
)

v_records = {
    key: aws.route53.Record(
        f"v-{key}",
        zone_id="z",
        name=v_record_settings.apply(
            lambda v_record_settings_value, key=key: v_record_settings_value[key]["name"]
        ),
        type="CNAME",
        records=[
            v_record_settings.apply(
                lambda v_record_settings_value, key=key: v_record_settings_value[key]["record"]
            ),
        ],
    )
    for key in v_record_keys
}

pulumi.export("is", [tf.is_secret(pin), False])
pulumi.export(
    "first",
    c_certificate.domain_validation_options.apply(
        lambda domain_validation_options: cast(str, domain_validation_options[0].domain_name)
    ),
)
pulumi.export("fqdns", [r.fqdn for _, r in sorted(v_records.items())])
pulumi.export("s", tf.secret([s_random_string.result] if s_random_string is not None else []))
