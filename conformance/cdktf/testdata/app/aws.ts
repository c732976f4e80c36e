import { AutoscalingGroup } from "@cdktf/provider-aws/lib/autoscaling-group";
import { DataAwsIamPolicyDocument } from "@cdktf/provider-aws/lib/data-aws-iam-policy-document";
import { IamRole } from "@cdktf/provider-aws/lib/iam-role";
import { LaunchTemplate } from "@cdktf/provider-aws/lib/launch-template";
import { AwsProvider } from "@cdktf/provider-aws/lib/provider";
import { RouteTable } from "@cdktf/provider-aws/lib/route-table";
import { S3Bucket } from "@cdktf/provider-aws/lib/s3-bucket";
import { S3BucketPolicy } from "@cdktf/provider-aws/lib/s3-bucket-policy";
import { SecurityGroup } from "@cdktf/provider-aws/lib/security-group";
import { Subnet } from "@cdktf/provider-aws/lib/subnet";
import { Vpc } from "@cdktf/provider-aws/lib/vpc";
import { Fn, S3Backend, TerraformCount, TerraformIterator, TerraformOutput, TerraformStack, TerraformVariable, Token } from "cdktf";
import { Construct } from "constructs";

export class AwsStack extends TerraformStack {
  constructor(scope: Construct, id: string) {
    super(scope, id);
    new S3Backend(this, { bucket: "state", key: "web.tfstate", region: "eu-west-1", assumeRole: { roleArn: "arn:aws:iam::123456789012:role/state" } });
    new AwsProvider(this, "aws", { region: "eu-west-1", defaultTags: [{ tags: { "cost-center": "web" } }] });
    const east = new AwsProvider(this, "east", { region: "us-east-1", alias: "east" });
    // The bindings pin the provider that they were made from, and the tests have a later one.
    this.addOverride("terraform.required_providers.aws.version", "~> 6.0");
    const tags = new TerraformVariable(this, "tags", { type: "map(string)", default: { team: "web" } });

    const network = new Construct(this, "Network");
    const vpc = new Vpc(network, "Vpc", { cidrBlock: "10.0.0.0/16" });
    const count = TerraformCount.of(2);
    const subnets = new Subnet(network, "PrivateSubnet", { count, vpcId: vpc.id, cidrBlock: Fn.cidrsubnet(vpc.cidrBlock, 8, count.index) });
    new RouteTable(network, "Routes", { vpcId: vpc.id, route: [] });

    const web = new Construct(this, "web");
    const group = new SecurityGroup(web, "firewall", {
      vpcId: vpc.id,
      ingress: [443, 80].map((port) => ({ fromPort: port, toPort: port, protocol: "tcp", cidrBlocks: ["0.0.0.0/0"] })),
    });
    const trust = new DataAwsIamPolicyDocument(web, "trust", {
      statement: [{ actions: ["sts:AssumeRole"], principals: [{ type: "Service", identifiers: ["ec2.amazonaws.com"] }] }],
    });
    const role = new IamRole(web, "role", { assumeRolePolicy: trust.json });
    const template = new LaunchTemplate(web, "template", {
      imageId: "ami-12345678",
      vpcSecurityGroupIds: [group.id],
      userData: Fn.base64encode(Fn.rawString("#!/bin/sh\nset -e\necho \"$HOME\" >/tmp/home\n")),
      metadataOptions: { httpTokens: "required" },
      dependsOn: [role],
    });
    const eachTag = TerraformIterator.fromMap(tags.value);
    new AutoscalingGroup(web, "asg", {
      minSize: 0,
      maxSize: 3,
      vpcZoneIdentifier: Token.asList(`\${${subnets.fqn}[*].id}`),
      launchTemplate: { id: template.id, version: "$Latest" },
      tag: eachTag.dynamic({ key: eachTag.key, value: eachTag.value, propagate_at_launch: true }),
      lifecycle: { createBeforeDestroy: true, ignoreChanges: ["desired_capacity"], replaceTriggeredBy: [template] },
      provisioners: [{ type: "local-exec", command: "echo gone", when: "destroy" }],
    });

    const bucket = new S3Bucket(this, "logs", { provider: east, bucket: "logs" });
    bucket.importFrom("logs", east);
    bucket.addOverride("force_destroy", true);
    const statement = { Effect: "Deny", Principal: "*", Action: "s3:DeleteBucket", Resource: bucket.arn };
    const policy = new S3BucketPolicy(this, "policy", {
      provider: east,
      bucket: bucket.id,
      policy: JSON.stringify({ Version: "2012-10-17", Statement: [statement] }),
    });
    policy.moveFromId("aws_s3_bucket_policy.old");
    new TerraformOutput(this, "vpc", { value: vpc.id, description: "The network." });
  }
}
