variable "service" {
  type    = string
  default = "web"
}
