# Terraform's own resources and meta-arguments.
variable "revision" {
  default = 1
}

variable "queues" {
  type    = set(string)
  default = ["a", "b"]
}

resource "terraform_data" "revision" {
  input = {
    revision = var.revision
  }
  triggers_replace = [var.revision]
}

resource "random_pet" "name" {
  keepers = {
    revision = terraform_data.revision.output.revision
  }
}

resource "aws_sqs_queue" "named" {
  for_each = var.queues

  name = "${terraform.workspace}-${each.key}-${random_pet.name.id}"

  provisioner "local-exec" {
    command = "echo ${self.id}"
    environment = {
      KEY = each.key
    }
  }

  provisioner "local-exec" {
    when       = destroy
    on_failure = continue

    command = "echo bye ${self.id}"
  }

  lifecycle {
    replace_triggered_by = [terraform_data.revision, random_pet.name]

    precondition {
      condition     = length(each.key) < 5
      error_message = "The name ${each.key} is too long."
    }

    postcondition {
      condition     = self.arn != ""
      error_message = "The queue has no ARN."
    }
  }
}

resource "aws_instance" "web" {
  count = var.revision > 0 ? 1 : 0

  ami           = "ami-1"
  instance_type = "t3.micro"
  tags = {
    Queue = aws_sqs_queue.named["a"].id
  }

  dynamic "timeouts" {
    for_each = var.revision > 1 ? [1] : []

    content {
      create = "20m"
    }
  }

  connection {
    host         = self.public_ip
    user         = "admin"
    bastion_host = "jump.example"
  }

  provisioner "file" {
    content     = "revision=${var.revision}"
    destination = "/tmp/revision"
  }

  provisioner "remote-exec" {
    inline = ["uptime", "cat /tmp/revision"]
  }
}

resource "null_resource" "after" {
  depends_on = [aws_instance.web, aws_sqs_queue.named]

  triggers = {
    id = one(aws_instance.web[*].id)
  }
}

resource "aws_lambda_function" "handler" {
  function_name    = "handler"
  role             = "arn:aws:iam::111111111111:role/handler"
  filename         = data.archive_file.code.output_path
  source_code_hash = data.archive_file.code.output_base64sha256
}

data "archive_file" "code" {
  type        = "zip"
  output_path = "${path.module}/code.zip"

  source {
    content  = "exports.handler = () => {};"
    filename = "index.js"
  }
}

moved {
  from = aws_sqs_queue.old
  to   = aws_sqs_queue.named
}

check "few_queues" {
  assert {
    condition     = length(var.queues) < 3
    error_message = "There are many queues."
  }
}

output "revision" {
  value = terraform_data.revision.output
}

output "code" {
  value = [aws_lambda_function.handler.filename, aws_lambda_function.handler.function_name]
}

output "address" {
  value = one(aws_instance.web[*].public_ip)

  precondition {
    condition     = length(aws_instance.web) == 1
    error_message = "There is no instance."
  }
}
