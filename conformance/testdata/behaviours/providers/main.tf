variable "region" { default = "eu-west-1" }

provider "aws" {
  region = var.region
  default_tags {
    tags = { cost_center = "42" }
  }
}
provider "aws" {
  alias  = "backup"
  region = "eu-north-1"
}

resource "aws_sns_topic" "here" {}
resource "aws_sns_topic" "there" { provider = aws.backup }

module "inherits" {
  source    = "./pair"
  providers = { aws = aws, aws.other = aws.backup }
}
module "swapped" {
  source    = "./pair"
  providers = { aws = aws.backup, aws.other = aws }
}
