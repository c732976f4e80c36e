module "Group_First_24DAE09E" {
  source = "./label"

  shout = false
  text  = element(var.names, 0)
}

module "Group_Each_7C4B8D59" {
  source = "./label"

  for_each   = toset(var.names)
  depends_on = [module.Group_First_24DAE09E]

  shout = true
  text  = each.value
}
