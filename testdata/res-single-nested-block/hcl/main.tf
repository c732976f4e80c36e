terraform {
  required_providers {
    # At-most-one blocks become objects (not lists) at every depth, and [0] on them disappears from references.
    azurerm = {
      source  = "hashicorp/azurerm"
      version = "~> 4.0"
    }
  }
}

provider "azurerm" {
  features {}
}

resource "azurerm_resource_group" "main" {
  name     = "rg-sample"
  location = "westeurope"
}

resource "azurerm_storage_account" "main" {
  name                     = "samplestore001"
  resource_group_name      = azurerm_resource_group.main.name
  location                 = azurerm_resource_group.main.location
  account_tier             = "Standard"
  account_replication_type = "LRS"

  identity {
    type = "SystemAssigned"
  }

  blob_properties {
    delete_retention_policy {
      days = 7
    }
  }
}

output "principal" {
  value = azurerm_storage_account.main.identity[0].principal_id
}

output "days" {
  value = azurerm_storage_account.main.blob_properties[0].delete_retention_policy[0].days
}
