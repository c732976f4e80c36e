locals {
  resource_group_id = "/subscriptions/${data.azapi_client_config.current.subscription_id}/resourceGroups/${var.resource_group_name}"
  zone              = "internal.example"
}

data "azapi_client_config" "current" {}

resource "azapi_resource" "storage_account" {
  type      = "Microsoft.Storage/storageAccounts@2023-01-01"
  name      = "files"
  parent_id = local.resource_group_id
  location  = "westeurope"

  body = {
    kind = "StorageV2"
    sku = {
      name = "Standard_LRS"
    }
  }

  schema_validation_enabled = false
}

resource "azapi_update_resource" "blob_service" {
  type      = "Microsoft.Storage/storageAccounts/blobServices@2023-01-01"
  name      = "default"
  parent_id = azapi_resource.storage_account.id

  body = {
    properties = {
      isVersioningEnabled = true
    }
  }
}

resource "azapi_resource" "lock" {
  count = var.locked ? 1 : 0

  type      = "Microsoft.Authorization/locks@2020-05-01"
  name      = "keep"
  parent_id = azapi_resource.storage_account.id

  body = {
    properties = {
      level = "CanNotDelete"
    }
  }

  schema_validation_enabled = false
}

module "team" {
  source = "./modules/team"

  count      = length(var.teams)
  depends_on = [azapi_resource.storage_account]

  team                = var.teams[count.index]
  subscription_id     = data.azapi_client_config.current.subscription_id
  resource_group_name = var.resource_group_name
}

module "names" {
  source = "./modules/names"

  zone                = local.zone
  outer_name          = var.resource_group_name
  subscription_id     = data.azapi_client_config.current.subscription_id
  resource_group_name = var.sharedGroup
}

data "azapi_resource_action" "storage_account_keys" {
  type        = "Microsoft.Storage/storageAccounts@2023-01-01"
  resource_id = azapi_resource.storage_account.id
  action      = "listKeys"

  sensitive_response_export_values = ["keys"]
}
