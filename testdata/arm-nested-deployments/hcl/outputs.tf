output "firstShelf" {
  value = module.team[0].first
}

output "key" {
  value     = data.azapi_resource_action.storage_account_keys.sensitive_output.keys[0].value
  sensitive = true
}
