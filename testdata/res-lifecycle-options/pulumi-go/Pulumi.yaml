name: res-lifecycle-options
runtime: go
