# Names that are keywords, imports or equal after re-casing must stay distinct; output names stay as written.
variable "class" {
  default = "c"
}

variable "lambda" {
  default = "l"
}

variable "type" {
  default = "t"
}

variable "config" {
  default = "cfg"
}

variable "db_name" {
  default = "snake"
}

variable "db-name" {
  default = "kebab"
}

variable "dbName" {
  default = "camel"
}

locals {
  db_name = "local-${var.db_name}"
  this    = "${var.class}${var.lambda}"
  pulumi  = "${local.this}${var.type}"
  ctx     = "${local.pulumi}${var.config}"
  err     = local.len + 1
  len     = length(local.ctx)
  None    = [for func in [var.type] : "${func}!"]
  unused  = "never read"
}

output "db_name" {
  value = [var.db_name, var.db-name, var.dbName, local.db_name]
}

output "db-name" {
  value = var.db-name
}

output "dbName" {
  value = var.dbName
}

output "default" {
  value = local.ctx
}

output "import" {
  value = local.err
}

output "return" {
  value = local.None
}
