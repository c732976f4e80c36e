variable "name" {
  type    = string
  default = "sample"
}

provider "azurerm" {
  features {}
}

resource "azurerm_resource_group" "main" {
  name     = "${var.name}-rg"
  location = "West Europe"
}

variable "admin_password" {
  type      = string
  sensitive = true
}

resource "azurerm_virtual_network" "main" {
  name                = "${var.name}-net"
  resource_group_name = azurerm_resource_group.main.name
  location            = azurerm_resource_group.main.location
  address_space       = ["10.0.0.0/16"]
}

resource "azurerm_subnet" "tier" {
  count = 2

  name                 = "tier-${count.index}"
  resource_group_name  = azurerm_resource_group.main.name
  virtual_network_name = azurerm_virtual_network.main.name
  address_prefixes     = [cidrsubnet("10.0.0.0/16", 8, count.index)]
}

resource "azurerm_linux_virtual_machine_scale_set" "main" {
  name                            = "${var.name}-web"
  resource_group_name             = azurerm_resource_group.main.name
  location                        = azurerm_resource_group.main.location
  sku                             = "Standard_D2s_v3"
  instances                       = 3
  admin_username                  = "operator"
  admin_password                  = var.admin_password
  disable_password_authentication = false
  computer_name_prefix            = "web"
  custom_data = base64encode(<<-EOT
    #cloud-config
    hostname: ${var.name}
  EOT
  )
  do_not_run_extensions_on_overprovisioned_machines = true
  encryption_at_host_enabled                        = true
  overprovision                                     = false
  platform_fault_domain_count                       = 1
  single_placement_group                            = false
  upgrade_mode                                      = "Manual"
  zones                                             = ["1", "2"]
  zone_balance                                      = true
  tags = {
    Cost_Center = "42"
  }

  additional_capabilities {
    ultra_ssd_enabled = true
  }

  boot_diagnostics {
    storage_account_uri = "https://${var.name}logs.blob.core.windows.net/"
  }

  source_image_reference {
    publisher = "Canonical"
    offer     = "ubuntu-24_04-lts"
    sku       = "server"
    version   = "latest"
  }

  plan {
    name      = "plan"
    publisher = "publisher"
    product   = "product"
  }

  os_disk {
    caching              = "ReadOnly"
    storage_account_type = "Standard_LRS"
    disk_size_gb         = 30

    diff_disk_settings {
      option = "Local"
    }
  }

  data_disk {
    lun                  = 1
    caching              = "None"
    disk_size_gb         = 64
    storage_account_type = "Premium_LRS"
  }

  extension {
    name                 = "setup"
    publisher            = "Microsoft.Azure.Extensions"
    type                 = "CustomScript"
    type_handler_version = "2.1"
    settings = jsonencode({
      commandToExecute = "echo [${var.name}]"
    })
  }

  termination_notification {
    enabled = true
    timeout = "PT10M"
  }

  dynamic "network_interface" {
    for_each = azurerm_subnet.tier

    content {
      name        = "nic-${network_interface.key}"
      primary     = network_interface.key == 0
      dns_servers = ["10.0.0.4"]

      ip_configuration {
        name      = "internal"
        primary   = true
        subnet_id = network_interface.value.id
      }
    }
  }
}

output "id" {
  value = azurerm_linux_virtual_machine_scale_set.main.id
}
