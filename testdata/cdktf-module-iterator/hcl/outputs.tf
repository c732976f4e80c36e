output "Group_All_A52607C1" {
  value = module.Group_Each_7C4B8D59
}

output "first-label" {
  value     = module.Group_First_24DAE09E.label
  sensitive = true
}
