name: terraform-features
runtime: nodejs
