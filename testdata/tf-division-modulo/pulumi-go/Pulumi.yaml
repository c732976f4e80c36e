name: tf-division-modulo
runtime: go
