// Package catalog holds the facts about providers that syntax does not show:
// the shape of each type's body, and how Pulumi's SDKs spell it.
package catalog

import "github.com/zclconf/go-cty/cty"

// Kind tells apart the namespaces of a provider's types.
type Kind uint8

// The kinds of type that a provider offers.
const (
	Resource Kind = iota
	DataSource
	Ephemeral
)

// Package is the Pulumi SDK that stands for a Terraform provider.
type Package struct {
	Name    string // as in tokens and config keys: "aws", "azure", "gcp"
	Version string
	NPM     string // "@pulumi/aws"
	PyPI    string // "pulumi-aws"
	Python  string // the import name: "pulumi_aws"
	Go      string // the import path of the SDK's root package
	// Bridged is set where no SDK is published, and Pulumi's terraform-provider package generates one.
	Bridged bool
}

// Type is a resource type, a data source or a provider's own settings.
type Type struct {
	Name  string // Terraform's: "aws_subnet"
	Token string // Pulumi's: "aws:ec2/subnet:Subnet"; empty if Pulumi has no counterpart
	// Module is the SDK's namespace, outermost first: {"ec2"}. It is empty at the package's top level.
	Module []string
	// Member is the class or function in the TypeScript SDK: "Subnet", "getAmi", "Provider".
	Member string
	// NoArgs is set for a function that takes options but no arguments in the TypeScript SDK.
	NoArgs bool
	Body   *Block
}

// Nesting says how a field holds its nested objects.
type Nesting uint8

// The ways to nest. A field with NestNone has no nested object at any depth.
const (
	NestNone Nesting = iota
	NestSingle
	NestList
	NestSet
	NestMap
)

// Asset says which of Pulumi's file types stands where Terraform takes a path.
type Asset uint8

// The file types.
const (
	NoAsset Asset = iota
	FileAsset
	FileArchive
)

// Block is the shape of a body or of an object nested in one.
type Block struct {
	// Name is the SDK's name for a nested type, without its module or any Args suffix: "GroupLaunchTemplate".
	Name   string
	Fields []*Field // sorted by Name
}

// Field is an attribute or a nested block.
type Field struct {
	Name string
	// Type is set where Nesting is NestNone. Other fields have their shape in Nested.
	Type    cty.Type
	Nesting Nesting
	// IsBlock is set for what Terraform's schema has as a block, not as an attribute that holds objects.
	IsBlock bool

	Required, Optional, Computed, Sensitive, WriteOnly bool

	// Pulumi is the property's name in the TypeScript SDK and on the wire. It is empty if the SDK lacks the property.
	Pulumi string
	// Single is set for a list or set that the SDK has as its one element.
	Single bool
	// Input and Output say whether the SDK takes the property as an argument, and whether it returns it.
	Input, Output bool
	// InputRequired and OutputOptional are as the SDK's types declare them.
	InputRequired, OutputOptional bool
	// Int is set where the SDK has the field's numbers as integers.
	Int bool
	// Narrow is set where the TypeScript SDK takes only an enum or a union that a plain string is not assignable to.
	Narrow bool
	// SDKType is set where the SDK's type differs from Type in more than Single: a string for a bool, say.
	SDKType cty.Type
	Asset   Asset
	// TerraformDefault is what Terraform sends for an unset field, where the SDK would send something else.
	TerraformDefault string
}
