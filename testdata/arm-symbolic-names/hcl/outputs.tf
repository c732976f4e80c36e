output "names" {
  value = [for s in [for s in var.subnets : s if s.wanted] : lower("snet-${s.name}")]
}

output "rulesGuid" {
  value = var.newGroup ? azapi_resource.rules[0].output.properties.resourceGuid : null
}
