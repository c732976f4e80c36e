name: tf-regex-dialect
runtime: nodejs
