config:
  azure-storage:containers:
    invoices: {}
    logs:
      expire_after_days: 30
  azure-storage:name: archive
