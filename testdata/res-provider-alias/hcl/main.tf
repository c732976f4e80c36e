terraform {
  required_providers {
    # Each resource and data source keeps its own provider; variable regions and default_tags (primary only) are carried over.
    aws = {
      source  = "hashicorp/aws"
      version = "~> 6.0"
    }
  }
}

variable "primary_region" {
  default = "eu-west-1"
}

variable "backup_region" {
  default = "eu-north-1"
}

provider "aws" {
  region = var.primary_region

  default_tags {
    tags = {
      managed_by = "sample"
    }
  }
}

provider "aws" {
  alias  = "backup"
  region = var.backup_region
}

data "aws_region" "backup" {
  provider = aws.backup
}

resource "aws_sns_topic" "primary" {
  name = "alerts"
  tags = {
    mirror_region = data.aws_region.backup.region
  }
}

resource "aws_sns_topic" "backup" {
  provider = aws.backup

  name = "alerts"
}
