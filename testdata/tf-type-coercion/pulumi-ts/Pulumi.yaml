name: tf-type-coercion
runtime: nodejs
