"""The Pulumi program of the project res-count-references."""

import pulumi
import pulumi_aws as aws

import terraform as tf

config = pulumi.Config()

# Like Terraform, delete a resource before creating its replacement, unless it says otherwise.
tf.delete_before_replacing()

subnet_count = config.get_float("subnet_count", 3)
public = config.get_bool("public", False)

availability_zones = aws.get_availability_zones_output()

vpc = aws.ec2.Vpc("this", cidr_block="10.8.0.0/16")

subnets = [
    aws.ec2.Subnet(
        f"this-{index}",
        vpc_id=vpc.id,
        cidr_block=vpc.cidr_block.apply(
            lambda cidr_block, index=index: tf.cidrsubnet(cidr_block, 8, index)
        ),
        availability_zone=availability_zones.names.apply(
            lambda names, index=index: tf.element(names, index)
        ),
    )
    for index in tf.indexes(subnet_count)
]

internet_gateway = aws.ec2.InternetGateway("this", vpc_id=vpc.id) if public else None

read_back_subnets = [
    aws.ec2.get_subnet_output(id=subnets[index].id) for index in range(len(subnets))
]

pulumi.export("subnet_ids", [subnet.id for subnet in subnets])
pulumi.export("last_arn", tf.at(read_back_subnets, subnet_count - 1).arn)
pulumi.export("gateway", internet_gateway.id if internet_gateway is not None else None)
pulumi.export("gateway_or_blank", internet_gateway.id if internet_gateway is not None else "")
