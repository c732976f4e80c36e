locals {
  resource_group_id = "/subscriptions/${data.azapi_client_config.current.subscription_id}/resourceGroups/${var.resource_group_name}"
  location          = var.location != null ? var.location : data.azapi_resource.resource_group.location
  # The name of a storage account must be unique in all of Azure.
  storage_name = "logs${provider::azapi::unique_string([local.resource_group_id])}"
  network_name = "${var.prefix}-net"
}

data "azapi_client_config" "current" {}

data "azapi_resource" "resource_group" {
  type        = "Microsoft.Resources/resourceGroups@2021-04-01"
  resource_id = local.resource_group_id
}

# Holds what the servers print as they start.
resource "azapi_resource" "storage_account" {
  type      = "Microsoft.Storage/storageAccounts@2023-01-01"
  name      = local.storage_name
  parent_id = local.resource_group_id
  location  = local.location

  body = {
    kind = "StorageV2"
    sku = {
      name = "Standard_LRS"
    }
  }

  response_export_values    = ["properties.primaryEndpoints.blob"]
  schema_validation_enabled = false
}

resource "azapi_resource" "virtual_network" {
  type      = "Microsoft.Network/virtualNetworks@2023-09-01"
  name      = local.network_name
  parent_id = local.resource_group_id
  location  = local.location

  body = {
    properties = {
      addressSpace = {
        addressPrefixes = ["10.0.0.0/16"]
      }
      subnets = [
        {
          name = "servers"
          properties = {
            addressPrefix = "10.0.0.0/24"
          }
        },
      ]
    }
  }

  schema_validation_enabled = false
}

resource "azapi_resource" "network_interface" {
  count = var.serverCount

  type      = "Microsoft.Network/networkInterfaces@2023-09-01"
  name      = "${var.prefix}-nic-${count.index + 1}"
  parent_id = local.resource_group_id
  location  = local.location

  body = {
    properties = {
      ipConfigurations = [
        {
          name = "main"
          properties = {
            subnet = {
              id = "${azapi_resource.virtual_network.id}/subnets/servers"
            }
          }
        },
      ]
    }
  }

  schema_validation_enabled = false
}

resource "azapi_resource" "virtual_machine" {
  count = var.serverCount

  type      = "Microsoft.Compute/virtualMachines@2024-03-01"
  name      = "${var.prefix}-${count.index + 1}"
  parent_id = local.resource_group_id
  location  = local.location

  identity {
    type = "SystemAssigned"
  }

  body = {
    properties = {
      hardwareProfile = {
        vmSize = var.size
      }
      osProfile = {
        computerName  = "${var.prefix}${count.index + 1}"
        adminUsername = "deploy"
        adminPassword = var.adminPassword
      }
      storageProfile = {
        imageReference = {
          publisher = "Canonical"
          offer     = "ubuntu-24_04-lts"
          sku       = "server"
          version   = "latest"
        }
        dataDisks = [
          for index in range(2) : {
            lun          = index
            createOption = "Empty"
            diskSizeGB   = 64
          }
        ]
      }
      networkProfile = {
        networkInterfaces = [
          {
            id = azapi_resource.network_interface[count.index].id
          },
        ]
      }
      diagnosticsProfile = {
        bootDiagnostics = {
          enabled    = true
          storageUri = azapi_resource.storage_account.output.properties.primaryEndpoints.blob
        }
      }
    }
  }

  schema_validation_enabled = false
}
