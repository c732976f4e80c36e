terraform {
  required_providers {
    # ignore_changes paths (nested, map key, all), prevent_destroy, replacement order and timeouts each become a resource option or a diagnostic, never silence.
    aws = {
      source  = "hashicorp/aws"
      version = "~> 6.0"
    }
  }
}

resource "aws_eks_node_group" "pool" {
  cluster_name  = "sample"
  node_role_arn = "arn:aws:iam::111111111111:role/sample"
  subnet_ids    = ["subnet-0a", "subnet-0b"]
  tags = {
    last_scaled = "never"
  }

  scaling_config {
    desired_size = 1
    min_size     = 1
    max_size     = 4
  }

  timeouts {
    create = "45m"
  }

  lifecycle {
    create_before_destroy = true
    ignore_changes        = [scaling_config[0].desired_size, tags["last_scaled"]]
  }
}

resource "aws_sqs_queue" "jobs" {
  depends_on = [aws_eks_node_group.pool]

  name = "jobs"

  lifecycle {
    prevent_destroy = true
    ignore_changes  = all
  }
}
