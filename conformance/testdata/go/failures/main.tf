# Each variable has a value that makes the program fail in another place.
variable "root" { default = 0 }
variable "inner" { default = "1" }
variable "bits" { default = 8 }
variable "size" { default = 2 }
variable "ports" {
  type    = list(number)
  default = [80]
}
variable "token" {
  default   = "known"
  sensitive = true
}

resource "random_pet" "name" {
  length = var.size
  prefix = "10.0.0.0/16"
}

# The second module waits for a value that never comes if the first one fails.
module "front" {
  source = "./peer"
  inner  = var.inner
  peer   = module.back.id
}
module "back" {
  source = "./peer"
  inner  = "1"
  peer   = module.front.id
}

output "port" { value = var.ports[var.root] }
output "subnet" { value = cidrsubnet(random_pet.name.prefix, var.bits, 1) }
output "links" { value = [module.front.link, module.back.link] }
output "found" {
  value     = { known = 1 }[var.token]
  sensitive = true
}
