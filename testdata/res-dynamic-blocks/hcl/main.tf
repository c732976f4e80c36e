terraform {
  required_providers {
    # Static and dynamic rules join in source order; an inner dynamic sees the outer iterator; an empty gate leaves the single block unset.
    aws = {
      source  = "hashicorp/aws"
      version = "~> 6.0"
    }
  }
}

variable "rules" {
  type = map(object({
    expire = optional(number)
    moves  = list(number)
  }))
  default = {
    tmp = {
      expire = 7
      moves  = []
    }
    logs = {
      moves = [30]
    }
  }
}

resource "aws_s3_bucket_lifecycle_configuration" "main" {
  bucket = "sample-bucket"

  rule {
    id     = "fixed"
    status = "Disabled"

    filter {}

    expiration {
      days = 365
    }
  }

  dynamic "rule" {
    for_each = var.rules

    content {
      id     = rule.key
      status = "Enabled"

      filter {
        prefix = "${rule.key}/"
      }

      dynamic "expiration" {
        for_each = rule.value.expire == null ? [] : [1]

        content {
          days = rule.value.expire
        }
      }

      dynamic "transition" {
        for_each = rule.value.moves
        iterator = move

        content {
          days          = move.value + move.key
          storage_class = rule.key == "logs" ? "GLACIER" : "STANDARD_IA"
        }
      }
    }
  }
}
