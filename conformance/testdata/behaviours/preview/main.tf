variable "by_id" { default = false }

data "aws_availability_zones" "all" {}

resource "aws_vpc" "main" { cidr_block = "10.0.0.0/16" }

resource "aws_subnet" "zonal" {
  count      = length(data.aws_availability_zones.all.names)
  vpc_id     = aws_vpc.main.id
  cidr_block = cidrsubnet(aws_vpc.main.cidr_block, 8, count.index)
}

resource "aws_sqs_queue" "fast" { name = "fast-queue" }
resource "aws_sqs_queue" "slow" {}

module "alarms" {
  source = "./alarms"
  watched = {
    fast = { queue = aws_sqs_queue.fast.id, limit = 10 }
    slow = { queue = aws_sqs_queue.slow.id }
    idle = { queue = aws_sqs_queue.slow.id, enabled = false }
  }
}

resource "aws_sns_topic" "named" {
  for_each = toset([aws_sqs_queue.fast.name])
  name     = each.key
}

resource "aws_sns_topic" "unknowable" {
  count = var.by_id ? length(aws_vpc.main.id) : 0
}

resource "aws_acm_certificate" "site" { domain_name = "site.example" }

resource "aws_route53_record" "validation" {
  for_each = { for option in aws_acm_certificate.site.domain_validation_options : option.domain_name => option }
  zone_id  = "zone"
  name     = each.value.resource_record_name
  type     = each.value.resource_record_type
}
