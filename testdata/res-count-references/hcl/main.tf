terraform {
  required_providers {
    # Three subnets and no gateway by default; counted resources and data sources work under index, splat, element, length and one().
    aws = {
      source  = "hashicorp/aws"
      version = "~> 6.0"
    }
  }
}

variable "subnet_count" {
  default = 3
}

variable "public" {
  default = false
}

data "aws_availability_zones" "all" {}

resource "aws_vpc" "this" {
  cidr_block = "10.8.0.0/16"
}

resource "aws_subnet" "this" {
  count = var.subnet_count

  vpc_id            = aws_vpc.this.id
  cidr_block        = cidrsubnet(aws_vpc.this.cidr_block, 8, count.index)
  availability_zone = element(data.aws_availability_zones.all.names, count.index)
}

resource "aws_internet_gateway" "this" {
  count = var.public ? 1 : 0

  vpc_id = aws_vpc.this.id
}

data "aws_subnet" "read_back" {
  count = length(aws_subnet.this)

  id = aws_subnet.this[count.index].id
}

output "subnet_ids" {
  value = aws_subnet.this[*].id
}

output "last_arn" {
  value = data.aws_subnet.read_back[var.subnet_count - 1].arn
}

output "gateway" {
  value = one(aws_internet_gateway.this[*].id)
}

output "gateway_or_blank" {
  value = try(aws_internet_gateway.this[0].id, "")
}
