variable "stage" {
  type     = string
  default  = "dev"
  nullable = false
}
