terraform {
  backend "local" {
    path = "terraform.main.tfstate"
  }
}
