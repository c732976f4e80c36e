locals {
  resource_group_id = "/subscriptions/${var.subscription_id}/resourceGroups/${var.resource_group_name}"
}

resource "azapi_resource" "private_dns_zone" {
  type      = "Microsoft.Network/privateDnsZones@2020-06-01"
  name      = var.zone
  parent_id = local.resource_group_id
  location  = "global"
  tags = {
    usedBy = var.outer_name
  }

  schema_validation_enabled = false
}
