# Loops that are driven by look-ups, by other resources and by their attributes.
variable "tiers" {
  type = map(object({
    bits   = number
    public = optional(bool, false)
  }))
  default = {
    web = {
      bits   = 1
      public = true
    }
    db = {
      bits = 2
    }
  }
}

data "aws_availability_zones" "all" {}

data "aws_subnets" "shared" {
  filter {
    name   = "availability-zone"
    values = [data.aws_availability_zones.all.names[0]]
  }
}

locals {
  zones = slice(data.aws_availability_zones.all.names, 0, 2)
}

resource "aws_vpc" "main" {
  cidr_block = "10.4.0.0/16"
  tags = {
    Name = "main"
  }
}

resource "aws_subnet" "zonal" {
  count = length(local.zones)

  vpc_id            = aws_vpc.main.id
  availability_zone = local.zones[count.index]
  cidr_block        = "10.4.${count.index + 100}.0/24"
}

resource "aws_subnet" "tier" {
  for_each = var.tiers

  vpc_id                  = aws_vpc.main.id
  cidr_block              = cidrsubnet("10.4.0.0/16", 8, each.value.bits)
  map_public_ip_on_launch = each.value.public
}

resource "aws_route_table" "tier" {
  for_each = aws_subnet.tier

  vpc_id = each.value.vpc_id
  tags = {
    Name   = each.key
    Subnet = each.value.id
  }
}

resource "aws_route_table_association" "public" {
  for_each = { for name, subnet in aws_subnet.tier : name => subnet if subnet.map_public_ip_on_launch }

  subnet_id      = each.value.id
  route_table_id = aws_route_table.tier[each.key].id
}

resource "aws_ec2_tag" "by_range" {
  for_each = toset(aws_subnet.zonal[*].cidr_block)

  resource_id = aws_vpc.main.id
  key         = each.key
  value       = "zonal"
}

resource "aws_ec2_tag" "shared" {
  for_each = toset(data.aws_subnets.shared.ids)

  resource_id = each.value
  key         = "Shared"
  value       = "yes"
}

resource "aws_flow_log" "large" {
  count = tonumber(split("/", aws_vpc.main.cidr_block)[1]) <= 16 ? 1 : 0

  vpc_id = aws_vpc.main.id
}

data "aws_subnet" "each" {
  for_each = toset(data.aws_subnets.shared.ids)

  id = each.value
}

resource "aws_network_interface" "per_zone" {
  for_each = { for id, subnet in data.aws_subnet.each : subnet.availability_zone => id }

  subnet_id = each.value
}

output "by_id" {
  value = { for subnet in aws_subnet.zonal : subnet.id => subnet.availability_zone }
}

output "private" {
  value = [for subnet in aws_subnet.tier : subnet.id if !subnet.map_public_ip_on_launch]
}

output "private_whole" {
  value = [for subnet in aws_subnet.tier : subnet if !subnet.map_public_ip_on_launch][0].cidr_block
}

output "grouped" {
  value = { for subnet in aws_subnet.zonal : subnet.vpc_id => subnet.cidr_block... }
}

output "listing" {
  value = "%{for subnet in aws_subnet.zonal}${subnet.id};%{endfor}"
}

output "all_ids" {
  value = flatten([aws_subnet.zonal[*].id, values(aws_subnet.tier)[*].id, [aws_vpc.main.id]])
}

output "zipped" {
  value = zipmap(aws_subnet.zonal[*].availability_zone, aws_subnet.zonal[*].id)
}

output "joined" {
  value = join(",", sort(concat(aws_subnet.zonal[*].id, [aws_vpc.main.id])))
}

output "flow_log" {
  value = one(aws_flow_log.large[*].id)
}

output "interfaces" {
  value = keys(aws_network_interface.per_zone)
}
