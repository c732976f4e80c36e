# Strings are NFC-normalised and measured in grapheme clusters; hashes and base64 use UTF-8.
variable "text" {
  default = "é👍🏽zß"
}

output "length" {
  value = length(var.text)
}

output "middle" {
  value = substr(var.text, 1, 1)
}

output "from_end" {
  value = substr(var.text, -2, -1)
}

output "past_end" {
  value = substr(var.text, 2, 50)
}

output "reversed" {
  value = strrev(var.text)
}

output "upper" {
  value = upper(var.text)
}

output "starts_with_composed" {
  value = startswith(var.text, "é")
}

output "base64" {
  value = base64encode(var.text)
}

output "md5" {
  value = md5(var.text)
}

output "url" {
  value = urlencode("${var.text} *~")
}
