module github.com/stackferry/stackferry/internal/catalog/gen

go 1.26

replace github.com/stackferry/stackferry => ../../..

require (
	github.com/pulumi/inflector v0.2.1
	github.com/stackferry/stackferry v0.0.0-00010101000000-000000000000
	github.com/stretchr/testify v1.12.1
	github.com/zclconf/go-cty v1.20.1
)

require (
	github.com/apparentlymart/go-textseg/v15 v15.0.0 // indirect
	github.com/apparentlymart/go-textseg/v17 v17.0.1 // indirect
	go.yaml.in/yaml/v3 v3.0.6 // indirect
	golang.org/x/text v0.31.0 // indirect
)
