provider "azurerm" {
  features {}
}

variable "name" {
  description = "Lower-case letters and digits."
  type        = string
}

variable "location" {
  type    = string
  default = "westeurope"
}

variable "containers" {
  description = "The containers, and after how many days their blobs are deleted."
  type = map(object({
    expire_after_days = optional(number)
  }))
}

resource "azurerm_resource_group" "main" {
  name     = "rg-${var.name}"
  location = var.location
}

# The names of storage accounts are global.
resource "random_string" "suffix" {
  length  = 6
  upper   = false
  special = false
}

resource "azurerm_storage_account" "main" {
  name                            = "${var.name}${random_string.suffix.result}"
  resource_group_name             = azurerm_resource_group.main.name
  location                        = azurerm_resource_group.main.location
  account_tier                    = "Standard"
  account_replication_type        = "ZRS"
  allow_nested_items_to_be_public = false

  blob_properties {
    versioning_enabled = true
  }
}

resource "azurerm_storage_container" "this" {
  for_each = var.containers

  name               = each.key
  storage_account_id = azurerm_storage_account.main.id
}

resource "azurerm_storage_management_policy" "expiry" {
  storage_account_id = azurerm_storage_account.main.id

  dynamic "rule" {
    for_each = { for name, container in var.containers : name => container.expire_after_days if container.expire_after_days != null }

    content {
      name    = "expire-${rule.key}"
      enabled = true

      filters {
        blob_types   = ["blockBlob"]
        prefix_match = ["${rule.key}/"]
      }

      actions {
        base_blob {
          delete_after_days_since_modification_greater_than = rule.value
        }
      }
    }
  }
}

output "container_ids" {
  value = { for name, container in azurerm_storage_container.this : name => container.id }
}

output "connection_string" {
  value     = azurerm_storage_account.main.primary_connection_string
  sensitive = true
}
