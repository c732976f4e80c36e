locals {
  group = "app-${var.stage}"
}

data "azapi_client_config" "current" {}

resource "azapi_resource" "resource_group" {
  type      = "Microsoft.Resources/resourceGroups@2022-09-01"
  name      = local.group
  parent_id = "/subscriptions/${data.azapi_client_config.current.subscription_id}"
  location  = "westeurope"

  schema_validation_enabled = false
}

module "identity" {
  source = "./modules/identity"

  depends_on = [azapi_resource.resource_group]

  subscription_id         = data.azapi_client_config.current.subscription_id
  resource_group_name     = local.group
  resource_group_location = "westeurope"
}
