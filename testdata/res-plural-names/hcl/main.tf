terraform {
  required_providers {
    # Repeatable blocks stay lists even with one item and take the schema name (attributes, localSecondaryIndexes, but ingress); egress = [] is sent, not omitted.
    aws = {
      source  = "hashicorp/aws"
      version = "~> 6.0"
    }
  }
}

resource "aws_dynamodb_table" "events" {
  name         = "events"
  billing_mode = "PAY_PER_REQUEST"
  hash_key     = "event_id"
  range_key    = "seq"

  dynamic "attribute" {
    for_each = ["event_id", "seq", "kind"]

    content {
      name = attribute.value
      type = "S"
    }
  }

  local_secondary_index {
    name            = "by_kind"
    range_key       = "kind"
    projection_type = "KEYS_ONLY"
  }
}

resource "aws_security_group" "web" {
  name   = "web"
  egress = []

  ingress {
    from_port   = 443
    to_port     = 443
    protocol    = "tcp"
    cidr_blocks = ["10.0.0.0/8"]
  }
}

output "attribute_names" {
  value = aws_dynamodb_table.events.attribute[*].name
}
