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

resource "azurerm_service_fabric_cluster" "main" {
  name                = "${var.name}-fabric"
  resource_group_name = azurerm_resource_group.main.name
  location            = azurerm_resource_group.main.location
  reliability_level   = "Bronze"
  upgrade_mode        = "Automatic"
  vm_image            = "Linux"
  management_endpoint = "https://${var.name}.example.com:19080"

  certificate_common_names {
    x509_store_name = "My"

    common_names {
      certificate_common_name       = "cluster.example.com"
      certificate_issuer_thumbprint = "1111111111111111111111111111111111111111"
    }
  }

  reverse_proxy_certificate_common_names {
    x509_store_name = "My"

    common_names {
      certificate_common_name       = "proxy.example.com"
      certificate_issuer_thumbprint = "2222222222222222222222222222222222222222"
    }
  }

  upgrade_policy {}

  node_type {
    name                 = "only"
    instance_count       = 3
    is_primary           = true
    client_endpoint_port = 19000
    http_endpoint_port   = 19080
  }
}
