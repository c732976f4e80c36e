"""The Pulumi program of the project res-lifecycle-options."""

import pulumi
import pulumi_aws as aws

import terraform as tf

# Like Terraform, delete a resource before creating its replacement, unless it says otherwise.
tf.delete_before_replacing()

pool_node_group = aws.eks.NodeGroup(
    "pool",
    cluster_name="sample",
    node_role_arn="arn:aws:iam::111111111111:role/sample",
    subnet_ids=["subnet-0a", "subnet-0b"],
    tags={"last_scaled": "never"},
    scaling_config={"desired_size": 1, "min_size": 1, "max_size": 4},
    opts=pulumi.ResourceOptions(
        delete_before_replace=False,
        ignore_changes=["scalingConfig.desiredSize", "tags.last_scaled"],
        custom_timeouts=pulumi.CustomTimeouts(create="45m"),
    ),
)

jobs_queue = aws.sqs.Queue(
    "jobs",
    name="jobs",
    opts=pulumi.ResourceOptions(depends_on=[pool_node_group], protect=True, ignore_changes=["*"]),
)
