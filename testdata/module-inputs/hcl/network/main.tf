variable "name" {
  description = "What to call the network."
  type        = string
}

variable "zones" {
  type = list(string)
}

resource "aws_vpc" "this" {
  cidr_block = "10.1.0.0/16"
  tags = {
    Name = var.name
  }
}

resource "aws_subnet" "this" {
  count = var.name == "" ? 0 : length(var.zones)

  vpc_id            = aws_vpc.this.id
  availability_zone = var.zones[count.index]
  cidr_block        = cidrsubnet(aws_vpc.this.cidr_block, 8, count.index)
}

output "vpc" {
  value = aws_vpc.this
}

output "subnets" {
  value = aws_subnet.this
}

output "subnet_ids" {
  value = aws_subnet.this[*].id
}
