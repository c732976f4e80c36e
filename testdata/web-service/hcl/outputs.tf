output "group_name" {
  description = "The name of the auto scaling group."
  value       = aws_autoscaling_group.web.name
}

output "uploads_bucket" {
  value = aws_s3_bucket.uploads.bucket
}
