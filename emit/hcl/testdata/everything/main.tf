# Every kind of block, laid out as the emitter does it.
terraform {
  required_version = ">= 1.15"

  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = "~> 6.0"
    }
  }

  backend "remote" {
    organization = "$${literal}"

    workspaces {
      name = "web"
    }
  }
}

provider "aws" {}

provider "aws" {
  alias  = "east"
  region = "us-east-1"
}

variable "rules" {
  description = <<-EOT
    Ports to open,
    as in $${port}.
  EOT
  type = map(object({
    limits = optional(object({
      burst = optional(number)
    }), {})
    port  = number
    range = optional(tuple([number, number]), [0, 1])
  }))
  default = {
    "$${web}" = {
      port = 60 * 2
    }
  }
  nullable = false

  validation {
    condition     = length(var.rules) > 0
    error_message = "Give a rule."
  }
}

variable "token" {
  default   = null
  sensitive = true
  ephemeral = true
}

# --- Locals ---

locals {
  # In order.
  zones = [
    "a", # the first
    "b",
  ]
  by_zone = { for i, zone in local.zones : zone => i... if zone != "c" }

  hosts = <<EOT
%{for zone in local.zones~}
  host ${zone}
%{endfor~}
EOT
  policy = jsonencode({
    (local.zones[0]) = provider::aws::trim_iam_role_path("arn:aws:iam::123456789012:role/a/b")
  })
}

resource "aws_security_group" "web" {
  count    = 1
  provider = aws.east

  name = "web" # not the prefix

  # Always open.
  ingress {
    from_port = 22
    to_port   = 22
    protocol  = "tcp"
  }

  dynamic "ingress" {
    for_each = var.rules
    iterator = rule

    content {
      from_port = rule.value.port
      to_port   = rule.value.port
      protocol  = rule.key
    }
  }

  egress {
    from_port = 0
    to_port   = 0
    protocol  = "-1"
  }

  connection {
    host = self.id
  }

  provisioner "remote-exec" {
    inline = ["first"]
  }

  provisioner "local-exec" {
    when       = destroy
    on_failure = continue

    command = "second"
  }

  provisioner "remote-exec" {
    inline = ["third"]
  }

  lifecycle {
    create_before_destroy = true
    ignore_changes        = [tags["a.b"], description]
    replace_triggered_by  = [terraform_data.version.output]

    postcondition {
      condition     = self.id != ""
      error_message = "No id."
    }

    action_trigger {
      events  = [after_create]
      actions = [action.aws_lambda_invoke.announce]
    }
  }
}

action "aws_lambda_invoke" "announce" {
  config {
    function_name = "announce"
    payload       = local.policy
  }
}

ephemeral "aws_ssm_parameter" "secret" {
  arn = "arn:aws:ssm:us-east-1:123456789012:parameter/secret"
}

resource "terraform_data" "version" {
  input = aws_route_table.none[*].id

  lifecycle {
    ignore_changes = all
  }
}

resource "aws_route_table" "none" {
  vpc_id = "vpc-1"
  route  = []
}

module "child" {
  source = "./child"

  for_each   = toset(local.zones)
  depends_on = [aws_security_group.web]

  providers = {
    aws.other = aws.east
  }

  zone = each.key
}

check "region" {
  data "aws_region" "current" {}

  assert {
    condition     = data.aws_region.current.region != ""
    error_message = "No region."
  }
}

moved {
  from = module.old["a"]
  to   = module.child["a"]
}

import {
  for_each = ["sg-1"]
  provider = aws.east

  to = aws_security_group.web[each.key]
  id = each.value
}

removed {
  from = aws_vpc.gone

  lifecycle {
    destroy = false
  }
}

output "hosts" {
  description = "One for each zone."
  value       = "${local.hosts}."
  sensitive   = true

  precondition {
    condition     = length(local.by_zone) > 0
    error_message = "No zones."
  }
}
