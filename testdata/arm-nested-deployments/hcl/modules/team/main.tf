locals {
  resource_group_id = "/subscriptions/${var.subscription_id}/resourceGroups/${var.resource_group_name}"
}

resource "azapi_resource" "container" {
  count = var.shelves

  type      = "Microsoft.Storage/storageAccounts/blobServices/containers@2023-01-01"
  name      = "${var.team}-${count.index}"
  parent_id = "${local.resource_group_id}/providers/Microsoft.Storage/storageAccounts/files/blobServices/default"

  body = {
    properties = {
      publicAccess = "None"
    }
  }

  locks                     = ["team/container"]
  schema_validation_enabled = false
}
