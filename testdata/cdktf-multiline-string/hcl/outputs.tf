output "all_indented" {
  value = "  one\r\n  ${var.service}\r\n"
}

output "escapes" {
  value = <<-EOT
    echo $${HOME} %%{x} \d C:\new
      ${var.service}
  EOT
}

output "holds_delimiters" {
  value = <<-EOT2
    cat <<EOF
    ${var.service}
    EOF
    EOT
  EOT2
}

output "no_final_newline" {
  value = chomp(<<-EOT
    rule "${var.service}" {
      allow = ["read"]
    }
  EOT
  )
}
