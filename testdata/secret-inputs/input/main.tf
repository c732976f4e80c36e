# Sensitive inputs that drive loops, and keys that only a deployed resource knows.
variable "users" {
  type      = map(object({ password = string, admin = optional(bool, false) }))
  sensitive = true
  default   = { ann = { password = "a" }, bob = { password = "b", admin = true } }
}
variable "pin" {
  type      = number
  sensitive = true
  default   = 4
}
variable "anything" {
  sensitive = true
  default   = null
}
resource "aws_ssm_parameter" "user" {
  for_each = nonsensitive(toset(keys(var.users)))
  name     = each.key
  type     = "SecureString"
  value    = var.users[each.key].password
}
resource "aws_iam_user" "admin" {
  for_each = nonsensitive({ for k, u in var.users : k => u.password if u.admin })
  name     = "${each.key}${length(each.value)}"
}
resource "random_string" "s" {
  count  = var.anything == null ? 1 : 0
  length = var.pin
}
resource "aws_acm_certificate" "c" { domain_name = "a.example" }
resource "aws_route53_record" "v" {
  for_each = { for o in aws_acm_certificate.c.domain_validation_options : o.domain_name => { name = o.resource_record_name, record = o.resource_record_value } }
  zone_id  = "z"
  name     = each.value.name
  type     = "CNAME"
  records  = [each.value.record]
}
output "is" { value = [issensitive(var.pin), issensitive("a")] }
output "first" { value = tolist(aws_acm_certificate.c.domain_validation_options)[0].domain_name }
output "fqdns" { value = [for r in aws_route53_record.v : r.fqdn] }
output "s" {
  value     = sensitive(random_string.s[*].result)
  sensitive = true
}
