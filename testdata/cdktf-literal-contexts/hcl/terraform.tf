terraform {
  required_version = ">= 1.3"

  backend "local" {
    path = "terraform.main.tfstate"
  }
}
