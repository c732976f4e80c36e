# path.module is the child's folder; templatefile renders with run-time values and file does not render.
variable "backends" {
  type = map(number)
  default = {
    web_b = 8081
    web_a = 8080
  }
}

module "proxy" {
  source = "./proxy"

  backends = var.backends
}

output "rendered" {
  value = module.proxy.rendered
}

output "raw" {
  value = module.proxy.raw
}
