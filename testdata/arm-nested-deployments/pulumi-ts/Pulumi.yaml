name: arm-nested-deployments
runtime: nodejs
