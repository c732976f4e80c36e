# What cannot be carried over is never dropped. It is reported as a gap,
# and the output stops on it before it changes anything.

resource "aws_vpc" "main" {
  cidr_block = "10.0.0.0/16"
}

# The code of this module is not among these files.
module "firewall" {
  source  = "terraform-aws-modules/security-group/aws"
  version = "~> 5.0"

  name   = "web"
  vpc_id = aws_vpc.main.id
}

resource "aws_subnet" "private" {
  count = 2

  vpc_id     = aws_vpc.main.id
  cidr_block = cidrsubnet(aws_vpc.main.cidr_block, 8, count.index)
}
