locals {
  blank = ""
  off   = false
  zero  = 0
}
