name: tf-type-coercion
runtime: go
