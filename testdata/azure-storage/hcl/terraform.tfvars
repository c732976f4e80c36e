name = "archive"

containers = {
  invoices = {}
  logs = {
    expire_after_days = 30
  }
}
