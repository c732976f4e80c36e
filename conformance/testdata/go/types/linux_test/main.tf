# +build ignore
output "built" { value = true }
