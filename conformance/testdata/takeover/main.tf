provider "aws" {
  region = "eu-west-1"
}

provider "aws" {
  alias  = "backup"
  region = "eu-north-1"
}

variable "team" {
  type      = string
  default   = "s3cr3t-team"
  sensitive = true
}

variable "queue_name" {
  type    = string
  default = null
}

module "network" {
  source   = "./network"
  for_each = { "blue" = "10.1.0.0/16", "green::2" = "10.2.0.0/16" }
  cidr     = each.value
}

module "backup" {
  source    = "./network"
  count     = var.queue_name == null ? 1 : 0
  cidr      = "10.3.0.0/16"
  providers = { aws = aws.backup }
}

resource "random_pet" "names" {
  count = 2
}

resource "random_pet" "hidden" {
  prefix = var.team
}

resource "random_password" "admin" {
  length  = 20
  special = false
}

resource "aws_sns_topic" "alerts" {
  count        = 2
  provider     = aws.backup
  name         = "alerts-${random_pet.names[count.index].id}"
  display_name = random_pet.hidden.id
}

resource "aws_sqs_queue" "jobs" {
  name = var.queue_name

  lifecycle {
    ignore_changes = [delay_seconds]
  }

  provisioner "local-exec" {
    command = "seed ${self.url}"
  }
}

resource "aws_iam_role" "worker" {
  name_prefix        = "worker-"
  assume_role_policy = "{}"
}

resource "aws_iam_role_policy_attachment" "worker" {
  for_each   = toset(["Read", "Write"])
  role       = aws_iam_role.worker.name
  policy_arn = "arn:aws:iam::aws:policy/${each.key}"
}

output "pets" {
  value = random_pet.names[*].id
}
