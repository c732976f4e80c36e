locals {
  resource_group_id = "/subscriptions/${data.azapi_client_config.current.subscription_id}/resourceGroups/${var.resource_group_name}"
}

data "azapi_client_config" "current" {}

resource "azapi_resource" "rules" {
  count = var.newGroup ? 1 : 0

  type      = "Microsoft.Network/networkSecurityGroups@2023-09-01"
  name      = "rules"
  parent_id = local.resource_group_id
  location  = "westeurope"

  response_export_values    = ["properties.resourceGuid"]
  schema_validation_enabled = false
}

data "azapi_resource" "hub" {
  type        = "Microsoft.Network/virtualNetworks@2023-09-01"
  resource_id = "/subscriptions/${data.azapi_client_config.current.subscription_id}/resourceGroups/network/providers/Microsoft.Network/virtualNetworks/hub"

  response_export_values = ["properties.dhcpOptions"]
}

resource "azapi_resource" "spoke" {
  type      = "Microsoft.Network/virtualNetworks@2023-09-01"
  name      = "spoke"
  parent_id = local.resource_group_id
  location  = "westeurope"
  tags = {
    owner = var.owner != null ? var.owner : "nobody"
  }

  body = {
    properties = {
      addressSpace = {
        addressPrefixes = ["10.1.0.0/16"]
      }
      dhcpOptions = data.azapi_resource.hub.output.properties.dhcpOptions
    }
  }

  schema_validation_enabled = false
}

resource "azapi_resource" "subnets" {
  for_each   = { for index in range(length(var.subnets)) : tostring(index) => index if var.subnets[index].wanted }
  depends_on = [azapi_resource.rules]

  type      = "Microsoft.Network/virtualNetworks/subnets@2023-09-01"
  name      = lower("snet-${var.subnets[each.value].name}")
  parent_id = azapi_resource.spoke.id

  body = {
    properties = {
      addressPrefix = cidrsubnet("10.1.0.0/16", 8, each.value)
      networkSecurityGroup = {
        id = "${local.resource_group_id}/providers/Microsoft.Network/networkSecurityGroups/rules"
      }
    }
  }

  locks                     = ["main/subnets"]
  schema_validation_enabled = false
}
