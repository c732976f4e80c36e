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

resource "azurerm_service_fabric_managed_cluster" "main" {
  name                   = "${var.name}-managed"
  resource_group_name    = azurerm_resource_group.main.name
  location               = azurerm_resource_group.main.location
  sku                    = "Standard"
  dns_name               = "${var.name}-dns"
  dns_service_enabled    = true
  backup_service_enabled = true
  upgrade_wave           = "Wave1"
  client_connection_port = 19000
  http_gateway_port      = 19080
  username               = "operator"
  password               = "Example-Passw0rd!"

  authentication {
    certificate {
      thumbprint = "1111111111111111111111111111111111111111"
      type       = "AdminClient"
    }
  }

  custom_fabric_setting {
    section   = "ClusterManager"
    parameter = "EnableDefaultServicesUpgrade"
    value     = "true"
  }

  lb_rule {
    frontend_port      = 80
    backend_port       = 8080
    protocol           = "tcp"
    probe_protocol     = "http"
    probe_request_path = "/health"
  }

  node_type {
    name                   = "front"
    primary                = true
    vm_size                = "Standard_D2s_v3"
    vm_instance_count      = 5
    data_disk_size_gb      = 128
    application_port_range = "20000-30000"
    ephemeral_port_range   = "49152-65534"
    vm_image_publisher     = "MicrosoftWindowsServer"
    vm_image_offer         = "WindowsServer"
    vm_image_sku           = "2022-Datacenter"
    vm_image_version       = "latest"
  }
}
