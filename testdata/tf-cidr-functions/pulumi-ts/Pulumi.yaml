name: tf-cidr-functions
runtime: nodejs
