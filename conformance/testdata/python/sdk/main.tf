# Where the Python SDK differs: keys of dicts, its own objects, and lambdas that run after their loop.
terraform {
  required_providers {
    aws = { source = "hashicorp/aws", version = "~> 6.0" }
  }
}

variable "names" { default = ["a", "b", "c"] }
variable "size" { default = 2 }

resource "aws_sqs_queue" "main" {
  tags = { snake_key = "kept", camelKey = "kept" }
}

resource "aws_sns_topic" "each" {
  for_each = toset(var.names)
  name     = "${upper(aws_sqs_queue.main.name)}-${each.key}"
  tags     = { for index in range(var.size) : "tag_${index}" => lower("${aws_sqs_queue.main.arn}/${aws_sqs_queue.main.url}/${each.key}/${index}") }
}

data "aws_iam_policy_document" "send" {
  statement {
    not_actions = ["sqs:DeleteQueue"]
    resources   = [aws_sqs_queue.main.arn]
    not_principals {
      type        = "AWS"
      identifiers = [for topic in aws_sns_topic.each : topic.arn]
    }
  }
}

resource "aws_lambda_function" "main" {
  function_name = "main"
  role          = "arn:aws:iam::111111111111:role/main"
  image_uri     = "image"
  memory_size   = var.size * 128
  environment {
    variables = { log_level = "debug", POLICY = data.aws_iam_policy_document.send.json }
  }
  ephemeral_storage {
    size = 512 * var.size
  }
}

resource "aws_rds_cluster_instance" "enum" {
  for_each           = toset(["aurora-mysql", "newer-than-the-sdk"])
  cluster_identifier = "main"
  instance_class     = "db.t3.medium"
  engine             = each.key
}

resource "aws_lightsail_bucket_resource_access" "named" {
  bucket_name   = "bucket"
  resource_name = "server"
}

module "pool" {
  source   = "./pool"
  for_each = toset(var.names)
  self     = each.key
  opts     = aws_sqs_queue.main.name
  args     = { lambda = var.size }
}

output "joined" { value = "${aws_lambda_function.main.ephemeral_storage[0].size}:${upper(aws_lambda_function.main.environment[0].variables.log_level)}" }
output "nested" { value = [aws_lambda_function.main.ephemeral_storage, aws_lambda_function.main.environment] }
output "compared" { value = aws_lambda_function.main.ephemeral_storage[0].size > aws_lambda_function.main.memory_size }
output "engines" { value = [for db in aws_rds_cluster_instance.enum : upper("${db.engine}!")] }
output "resource_name" { value = aws_lightsail_bucket_resource_access.named.resource_name }
output "pools" { value = module.pool }
