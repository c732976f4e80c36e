provider "aws" { region = "us-east-2" }

variable "ports" {
  type    = list(number)
  default = []
}

resource "aws_iam_role" "role" { assume_role_policy = "{}" }

locals { role = aws_iam_role.role.arn }

resource "aws_eks_node_group" "pool" {
  cluster_name  = "sample"
  node_role_arn = local.role
  subnet_ids    = ["subnet-0a"]

  scaling_config {
    desired_size = 1
    min_size     = 1
    max_size     = 4
  }
  timeouts { create = "45m" }
  lifecycle {
    create_before_destroy = true
    ignore_changes        = [scaling_config[0].desired_size, tags["last-scaled"]]
  }
}

resource "aws_sqs_queue" "jobs" {
  depends_on = [aws_eks_node_group.pool]
  lifecycle {
    prevent_destroy = true
    ignore_changes  = all
  }
}

module "topics" {
  source     = "./topic"
  for_each   = toset(["a", "b"])
  depends_on = [aws_sqs_queue.jobs]
}

resource "aws_security_group" "web" {
  egress = []
  dynamic "ingress" {
    for_each = var.ports
    content {
      from_port = ingress.value
      to_port   = ingress.value
      protocol  = "tcp"
    }
  }
  depends_on = [module.topics]
  lifecycle { replace_triggered_by = [aws_sqs_queue.jobs.arn] }
}

moved {
  from = aws_sqs_queue.work
  to   = aws_sqs_queue.jobs
}

import {
  to = aws_sqs_queue.jobs
  id = "https://queue.example/jobs"
}

import {
  for_each = toset(["a", "b"])
  to       = module.topics[each.key].aws_sns_topic.this
  id       = "arn:topic-${each.value}"
}
