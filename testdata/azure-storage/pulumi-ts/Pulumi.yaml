name: azure-storage
runtime: nodejs
