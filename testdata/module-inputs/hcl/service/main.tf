variable "name" {
  type = string
}

variable "vpc" {
  type = object({
    cidr_block = string
    id         = string
  })
}

variable "subnet_ids" {
  type = list(string)
}

variable "listeners" {
  type    = any
  default = {}
}

variable "queues" {
  type = map(object({
    delay = optional(number, 0)
    fifo  = optional(bool, false)
    key   = optional(string)
  }))
  default = {}
}

variable "tags" {
  type = map(string)
  default = {
    Managed = "yes"
  }
  nullable = false
}

variable "password" {
  type      = string
  default   = null
  sensitive = true

  validation {
    condition     = var.password == null || length(var.password) > 3
    error_message = "The password is too short."
  }
}

data "aws_region" "current" {}

resource "aws_security_group" "this" {
  name   = var.name
  vpc_id = var.vpc.id
  tags   = merge(var.tags, { Region = data.aws_region.current.region })

  dynamic "ingress" {
    for_each = var.listeners

    content {
      from_port   = ingress.value.port
      to_port     = ingress.value.port
      protocol    = "tcp"
      cidr_blocks = [var.vpc.cidr_block]
    }
  }
}

resource "aws_lb_listener" "this" {
  for_each = { for name, listener in var.listeners : name => listener if try(listener.enabled, true) }

  load_balancer_arn = "arn:${var.name}"
  port              = each.value.port
  certificate_arn   = try(each.value.certificate, null)

  dynamic "default_action" {
    for_each = try(each.value.rules, [{}])

    content {
      type             = "forward"
      target_group_arn = try(upper(default_action.value.topic), null)
    }
  }
}

resource "aws_sqs_queue" "this" {
  for_each = var.queues

  name              = "${var.name}-${each.key}"
  kms_master_key_id = each.value.key
  delay_seconds     = each.value.delay
  fifo_queue        = each.value.fifo
}

resource "aws_network_interface" "this" {
  count = length(var.subnet_ids)

  subnet_id = var.subnet_ids[count.index]
  tags = {
    Name = var.name
  }
}

resource "aws_ssm_parameter" "password" {
  count = var.password != null ? 1 : 0

  name  = "/${var.name}/password"
  type  = "SecureString"
  value = var.password
}

output "group_id" {
  value = aws_security_group.this.id
}

output "secret" {
  value     = var.password
  sensitive = true
}

output "summary" {
  value = {
    listeners  = keys(aws_lb_listener.this)
    queues     = var.queues
    tags       = var.tags
    interfaces = length(aws_network_interface.this)
  }
}
