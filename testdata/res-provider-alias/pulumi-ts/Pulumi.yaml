name: res-provider-alias
runtime: nodejs
