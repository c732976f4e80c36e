# Two modules may feed each other when no single value depends on itself.
variable "prefix" {
  default = "demo"
}

module "front" {
  source = "./peer"

  name    = "${var.prefix}-front"
  peer_id = module.back.id
}

module "back" {
  source = "./peer"

  name    = "${var.prefix}-back"
  peer_id = module.front.id
}

output "links" {
  value = [module.front.link, module.back.link]
}
