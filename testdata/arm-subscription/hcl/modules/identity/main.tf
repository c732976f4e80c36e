locals {
  resource_group_id = "/subscriptions/${var.subscription_id}/resourceGroups/${var.resource_group_name}"
}

resource "azapi_resource" "user_assigned_identity" {
  type      = "Microsoft.ManagedIdentity/userAssignedIdentities@2023-01-31"
  name      = "app"
  parent_id = local.resource_group_id
  location  = var.resource_group_location

  response_export_values    = ["properties.principalId"]
  schema_validation_enabled = false
}

resource "azapi_resource" "role_assignment" {
  type = "Microsoft.Authorization/roleAssignments@2022-04-01"
  name = uuidv5(
    "11fb06fb-712d-4ddd-98c7-e71bbd588830",
    "${local.resource_group_id}-${local.resource_group_id}/providers/Microsoft.ManagedIdentity/userAssignedIdentities/app",
  )
  parent_id = local.resource_group_id

  body = {
    properties = {
      principalId      = azapi_resource.user_assigned_identity.output.properties.principalId
      roleDefinitionId = "/subscriptions/${var.subscription_id}/providers/Microsoft.Authorization/roleDefinitions/acdd72a7-3385-48ef-bd42-f606fba81ae7"
    }
  }

  schema_validation_enabled = false
}
