name: arm-subscription
runtime: nodejs
