variable "key" {
  type      = string
  sensitive = true
}

resource "random_pet" "server" {
  connection {
    host        = "host.example"
    user        = "admin"
    private_key = var.key
  }
  provisioner "local-exec" {
    when       = destroy
    on_failure = continue
    command    = "forget"
  }
  provisioner "local-exec" {
    command     = "echo ${self.id}"
    environment = { stage_name = "one" }
  }
  provisioner "remote-exec" {
    inline = ["uptime", "whoami"]
  }
}

resource "random_pet" "dependent" { prefix = random_pet.server.id }

resource "terraform_data" "marker" {
  input            = random_pet.dependent.id
  triggers_replace = ["v1"]
}
