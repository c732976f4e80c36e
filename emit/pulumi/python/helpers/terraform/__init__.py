"""Terraform's functions and conversions. A generated project gets those that it uses."""
