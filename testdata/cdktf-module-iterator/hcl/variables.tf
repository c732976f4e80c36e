variable "names" {
  type    = list(string)
  default = ["beta", "alpha"]
}
