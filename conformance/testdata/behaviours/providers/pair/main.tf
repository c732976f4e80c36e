terraform {
  required_providers {
    aws = { source = "hashicorp/aws", configuration_aliases = [aws.other] }
  }
}

data "aws_region" "current" {}

resource "aws_sns_topic" "main" { name = data.aws_region.current.region }
resource "aws_sns_topic" "copy" { provider = aws.other }

module "inner" { source = "./inner" }
