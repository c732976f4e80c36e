resource "random_pet" "name" {}

ephemeral "random_password" "secret" { length = 20 }

resource "random_pet" "other" { no_such_argument = 1 }
