output "storageName" {
  value = local.storage_name
}
