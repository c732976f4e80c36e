# jsonencode sorts keys, has no spaces and escapes < > &; yamlencode quotes keys and strings.
variable "query" {
  default = "a<b && c>d é"
}

variable "limit" {
  default = 2
}

locals {
  doc = {
    zone_name = var.query
    Version   = "2012-10-17"
    "10"      = [var.limit / 2, 1.5, true]
    "9" = {
      empty_list = []
      empty_map  = {}
      nothing    = null
    }
  }
}

output "json" {
  value = jsonencode(local.doc)
}

output "json_digest" {
  value = sha256(jsonencode(local.doc))
}

output "round_trip" {
  value = jsondecode(jsonencode(local.doc)).zone_name
}

output "yaml" {
  value = yamlencode(local.doc)
}
