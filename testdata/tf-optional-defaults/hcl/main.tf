# optional() defaults fill missing and null attributes at every depth; undeclared ones are dropped.
variable "services" {
  type = map(object({
    owner = optional(string)
    port  = optional(number, 80)
    probe = optional(object({
      max_retries = optional(number, 3)
      path        = optional(string, "/health")
    }), {})
    public = optional(bool, true)
    routes = optional(list(object({
      prefix = string
      weight = optional(number, 1)
    })), [])
  }))
  default = {
    api = {
      port = null
      probe = {
        max_retries = 0
      }
    }
    worker = {
      public = false
      routes = [
        {
          prefix = "/jobs"
        },
      ]
    }
  }
}

output "services" {
  value = var.services
}

output "probes" {
  value = [for s in var.services : "${s.probe.path}:${s.port}x${s.probe.max_retries}"]
}

output "unowned" {
  value = [for k, s in var.services : k if s.owner == null]
}
