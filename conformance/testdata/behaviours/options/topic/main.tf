data "aws_region" "current" {}

resource "aws_sns_topic" "this" {}
