# Values keep their types, defaults and dependencies on their way in and out of modules.
variable "password" {
  type      = string
  default   = null
  sensitive = true
}

data "aws_availability_zones" "all" {}

resource "aws_kms_key" "shared" {}

resource "aws_sns_topic" "alerts" {
  name = "alerts"
}

module "network" {
  source = "./network"

  name  = aws_sns_topic.alerts.name
  zones = data.aws_availability_zones.all.names
}

module "service" {
  source = "./service"

  for_each = {
    api   = 8080
    admin = "9090"
  }

  name       = each.key
  vpc        = module.network.vpc
  subnet_ids = module.network.subnet_ids
  password   = var.password
  listeners = {
    http = {
      port    = each.value
      enabled = true
    }
    https = {
      port        = 443
      certificate = aws_kms_key.shared.arn
      enabled     = each.key == "api"
      rules = [
        {
          topic = aws_sns_topic.alerts.arn
        },
      ]
    }
  }
  queues = {
    plain = {}
    encrypted = {
      key   = aws_kms_key.shared.id
      delay = "5"
    }
  }
  tags = {
    Service = each.key
    Topic   = aws_sns_topic.alerts.id
  }
}

module "worker" {
  source = "./service"

  depends_on = [module.network]

  name = "worker"
  vpc = {
    id         = module.service["api"].group_id
    cidr_block = "10.9.0.0/16"
  }
  subnet_ids = []
  tags       = null
}

output "services" {
  value = { for name, service in module.service : name => service.summary }
}

output "worker" {
  value = module.worker.summary
}

output "first_subnet" {
  value = module.network.subnets[0].cidr_block
}

output "open" {
  value = [for name, service in module.service : name if service.group_id != ""]
}

output "secret" {
  value     = module.service["api"].secret
  sensitive = true
}
