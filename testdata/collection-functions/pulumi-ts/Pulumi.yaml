name: collection-functions
runtime: nodejs
