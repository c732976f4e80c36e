name: res-lifecycle-options
runtime: nodejs
