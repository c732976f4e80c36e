name: tf-encode-bytes
runtime: nodejs
