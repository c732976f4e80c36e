name: tf-division-modulo
runtime: nodejs
