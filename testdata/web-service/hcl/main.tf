terraform {
  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = "~> 6.0"
    }
  }
}

provider "aws" {
  region = var.region

  default_tags {
    tags = {
      ManagedBy = "platform-team"
    }
  }
}

locals {
  name = "${var.service}-${var.environment}"
  tags = merge(var.tags, { Environment = var.environment })
}

module "network" {
  source = "./modules/network"

  name       = local.name
  cidr_block = "10.20.0.0/16"
  zone_count = 2
  tags       = local.tags
}

data "aws_ami" "linux" {
  most_recent = true
  owners      = ["amazon"]

  filter {
    name   = "name"
    values = ["al2023-ami-2023.*-x86_64"]
  }
}

resource "aws_security_group" "web" {
  name_prefix = "${local.name}-"
  description = "Web traffic"
  vpc_id      = module.network.vpc_id
  tags        = local.tags

  dynamic "ingress" {
    for_each = var.ports

    content {
      from_port   = ingress.value
      to_port     = ingress.value
      protocol    = "tcp"
      cidr_blocks = ["0.0.0.0/0"]
    }
  }

  egress {
    from_port   = 0
    to_port     = 0
    protocol    = "-1"
    cidr_blocks = ["0.0.0.0/0"]
  }

  lifecycle {
    create_before_destroy = true
  }
}

resource "aws_launch_template" "web" {
  name_prefix            = "${local.name}-"
  image_id               = data.aws_ami.linux.id
  instance_type          = var.instance_type
  vpc_security_group_ids = [aws_security_group.web.id]
  user_data              = base64encode(templatefile("${path.module}/templates/boot.sh.tftpl", { name = local.name }))

  metadata_options {
    http_tokens = "required"
  }
}

# Scaling policies own this number after the first deployment.
resource "aws_autoscaling_group" "web" {
  name                = local.name
  min_size            = var.capacity.min
  max_size            = var.capacity.max
  desired_capacity    = var.capacity.min
  vpc_zone_identifier = module.network.subnet_ids

  launch_template {
    id      = aws_launch_template.web.id
    version = "$Latest"
  }

  lifecycle {
    ignore_changes = [desired_capacity]
  }
}

# Uploads must outlive the machines.
resource "aws_s3_bucket" "uploads" {
  bucket_prefix = "${local.name}-uploads-"
  tags          = local.tags

  lifecycle {
    prevent_destroy = true
  }
}
