"""The Pulumi program of the project terraform-features."""

from collections.abc import Mapping, Sequence
from typing import Any, cast

import pulumi
import pulumi_archive as archive
import pulumi_aws as aws
import pulumi_command as command
import pulumi_null as null
import pulumi_random as random

import terraform as tf

config = pulumi.Config()

# Like Terraform, delete a resource before creating its replacement, unless it says otherwise.
tf.delete_before_replacing()

# What was terraform.workspace: the stack's name, where dev stands for the default workspace.
workspace: str = tf.or_else(
    config.get("terraform_workspace"),
    lambda: "default" if pulumi.get_stack() == "dev" else pulumi.get_stack(),
)
# Terraform's own resources and meta-arguments.
revision = config.get_float("revision", 1)
queues: Sequence[str] = tf.convert(config.get_object("queues", ["a", "b"]), tf.set_of(tf.STRING))

revision_terraform_data = command.local.Command("revision", triggers=[[revision]])

revision_data: Mapping[str, Any] = {
    "id": revision_terraform_data.id,
    "input": {"revision": revision},
    "output": tf.wait_for({"revision": revision}, revision_terraform_data),
    "triggers_replace": [revision],
}

name_random_pet = random.RandomPet(
    "name",
    keepers={
        "revision": revision_data["output"].apply(lambda output: tf.tostring(output["revision"])),
    },
    opts=pulumi.ResourceOptions(depends_on=[revision_terraform_data]),
)

named_queues = {
    key: aws.sqs.Queue(
        f"named-{key}",
        name=pulumi.Output.concat(f"{workspace}-{key}-", name_random_pet.id),
        opts=pulumi.ResourceOptions(
            depends_on=tf.dependencies(
                tf.ensure(tf.length(key) < 5, f"The name {key} is too long."),
                revision_terraform_data,
            ),
            replacement_trigger=[
                revision_data,
                {"id": name_random_pet.id, "keepers": name_random_pet.keepers},
            ],
            aliases=[pulumi.Alias(name=f"old-{key}")],
        ),
    )
    for key in queues
}

named_provisioner = {
    key: command.local.Command(
        f"named-provisioner-{key}",
        create=pulumi.Output.concat("echo ", named_queues[key].id),
        update="",  # runs only when the resource is created
        environment={"KEY": key},
        triggers=[named_queues[key].id],
    )
    for key in queues
}

named_provisioner2 = {
    key: command.local.Command(
        f"named-provisioner2-{key}",
        delete=pulumi.Output.concat("(\necho bye ", named_queues[key].id, "\n) || exit 0"),
        triggers=[named_queues[key].id],
        opts=pulumi.ResourceOptions(depends_on=tf.dependencies(named_provisioner)),
    )
    for key in queues
}

named_check: Mapping[str, pulumi.Output[bool]] = {
    key: tf.ensure(named_queues[key].arn.apply(lambda arn: arn != ""), "The queue has no ARN.")
    for key in queues
}

web_instance = (
    aws.ec2.Instance(
        "web",
        ami="ami-1",
        instance_type="t3.micro",
        tags={"Queue": named_queues["a"].id},
        opts=pulumi.ResourceOptions(
            depends_on=tf.dependencies(named_provisioner2, named_check),
            custom_timeouts=tf.timeouts({"create": "20m"} if revision > 1 else None),
        ),
    )
    if revision > 0
    else None
)

web_provisioner = (
    command.remote.CopyToRemote(
        "web-provisioner",
        connection={
            "host": web_instance.public_ip,
            "user": "admin",
            "dial_error_limit": 20,
            "proxy": {"host": "jump.example", "user": "admin"},
        },
        remote_path="/tmp/revision",
        source=pulumi.StringAsset(f"revision={tf.tostring(revision)}"),
        triggers=[web_instance.id],
        opts=pulumi.ResourceOptions(ignore_changes=["source", "remotePath"]),
    )
    if web_instance is not None
    else None
)

web_provisioner2 = (
    command.remote.Command(
        "web-provisioner2",
        connection={
            "host": web_instance.public_ip,
            "user": "admin",
            "dial_error_limit": 20,
            "proxy": {"host": "jump.example", "user": "admin"},
        },
        create=tf.join("\n", ["uptime", "cat /tmp/revision"]),
        update="",  # runs only when the resource is created
        triggers=[web_instance.id],
        opts=pulumi.ResourceOptions(depends_on=tf.dependencies(web_provisioner)),
    )
    if web_instance is not None
    else None
)

after = null.Resource(
    "after",
    triggers={"id": web_instance.id if web_instance is not None else cast(Any, None)},
    opts=pulumi.ResourceOptions(
        depends_on=tf.dependencies(
            web_instance, web_provisioner2, named_queues, named_provisioner2, named_check
        ),
    ),
)

code_file = archive.get_file_output(
    type="zip",
    output_path="./code.zip",
    sources=[{"content": "exports.handler = () => {};", "filename": "index.js"}],
)

handler_function = aws.lambda_.Function(
    "handler",
    name="handler",
    role="arn:aws:iam::111111111111:role/handler",
    code=code_file.output_path.apply(pulumi.FileArchive),
    source_code_hash=code_file.output_base64sha256,
)

if len(queues) >= 3:
    pulumi.log.warn("There are many queues.")
if len(tf.to_list(web_instance)) != 1:
    raise pulumi.RunError("There is no instance.")

pulumi.export("revision", revision_data["output"])
pulumi.export("code", [code_file.output_path, handler_function.name])
pulumi.export("address", web_instance.public_ip if web_instance is not None else None)
