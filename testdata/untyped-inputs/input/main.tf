# Inputs without types, old index syntax, and blocks that an SDK has as one object.
variable "rules" { default = [{ from_port = 1, to_port = "2", protocol = "tcp", cidr_blocks = ["a"], description = "", ipv6_cidr_blocks = [], prefix_list_ids = [], security_groups = [], self = false }] }
variable "tags" { default = { a = 1 } }
variable "n" { default = "2" }
variable "ami" { default = { us = "ami-1" } }
variable "region" { default = "west" }
variable "identity" {
  type    = object({ type = string, identity_ids = optional(list(string)) })
  default = null
}
variable "labels" {
  type    = map(any)
  default = {}
}
resource "aws_security_group" "a" {
  ingress = var.rules
  tags    = var.tags
}
resource "aws_instance" "web" {
  count = var.n
  ami   = lookup(var.ami, "us")
  tags  = merge(var.tags, var.labels, { "Name" = "${var.region}-${format("%03d", count.index + 1)}" })
  root_block_device { volume_size = "8" }
  ebs_block_device {
    device_name = "d"
  }
}
resource "aws_eip" "e" {
  count    = length(aws_instance.web.*.id)
  instance = "${element(aws_instance.web.*.id, count.index)}"
}
resource "aws_ebs_snapshot" "s" { volume_id = aws_instance.web.0.root_block_device.0.volume_id }
resource "azurerm_kubernetes_cluster" "k" {
  name                = "k"
  location            = "l"
  resource_group_name = "r"
  default_node_pool { name = "p" }
  dynamic "identity" {
    for_each = var.identity[*]
    content {
      type         = identity.value.type
      identity_ids = identity.value.identity_ids
    }
  }
}
output "kube" { value = azurerm_kubernetes_cluster.k.kube_config.0.host }
output "kubelet" { value = try(azurerm_kubernetes_cluster.k.kubelet_identity[0].object_id, null) }
output "identity" { value = try(azurerm_kubernetes_cluster.k.identity[0], null) }
output "pool" { value = azurerm_kubernetes_cluster.k.default_node_pool[*].name }
output "disks" { value = aws_instance.web[*].root_block_device[0].volume_id }
output "disks2" { value = flatten(aws_instance.web[*].ebs_block_device[*].device_name) }
output "byname" { value = { for i in aws_instance.web : i.tags.Name => i.id } }
output "either" { value = var.n > 1 ? aws_instance.web[0] : null }
output "ids" { value = coalescelist(aws_eip.e[*].id, [""])[0] }
output "whole" { value = [for e in aws_eip.e : merge(e, { x = 1 })][0].x }
