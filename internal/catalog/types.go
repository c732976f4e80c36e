// Package catalog holds the facts about providers that syntax does not show:
// the shape of each type's body, and how Pulumi's SDKs spell it.
package catalog

import (
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"
)

// Kind tells apart the namespaces of a provider's types.
type Kind uint8

// The kinds of type that a provider offers.
const (
	Resource Kind = iota
	DataSource
	Ephemeral

	kinds = iota
)

// Package is the Pulumi SDK that stands for a Terraform provider.
type Package struct {
	Name    string // as in tokens and config keys: "aws", "azure", "gcp"
	Version string
	NPM     string // "@pulumi/aws"
	PyPI    string // "pulumi-aws"; empty where no Python SDK is published
	Python  string // the import name: "pulumi_aws"
	Go      string // the import path of the SDK's root package
	// GoModule is the module that holds Go.
	GoModule string
	// GoSplit is set where each of the SDK's modules is a Go module of its own, beside GoModule.
	GoSplit bool
	// PythonVersion and GoVersion are the releases that the Python and Go names hold for. Version is npm's.
	PythonVersion, GoVersion string
	// Bridged is set where no SDK is published, and Pulumi's terraform-provider package generates one.
	Bridged bool
	// NullableInputs is set where the TypeScript SDK declares optional arguments as pulumi.Input<T | undefined>.
	NullableInputs bool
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
	// PythonName is the class or function in the Python SDK: "Subnet", "get_ami".
	PythonName string
	// GoName is the type or function in the Go SDK: "Subnet", "LookupAmi".
	GoName string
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
	// It is empty for a type's own body, and where the SDK has no such type.
	Name string
	// Module is the namespace that holds the nested type. It is not always that of the resource.
	Module []string
	// Input and Output say whether the SDK declares the nested type among its inputs and among its outputs.
	Input, Output bool
	// GoName is Name in the Go SDK, where a type that collides with a resource gains "Type".
	GoName string
	// PythonOutput is the class in the Python SDK's outputs, where a function's types gain "Result".
	PythonOutput string
	Fields       []*Field // sorted by Name
}

// Field returns the field that Terraform calls name, or nil.
func (b *Block) Field(name string) *Field {
	if b == nil {
		return nil
	}
	i, found := slices.BinarySearchFunc(b.Fields, name, func(f *Field, name string) int {
		return strings.Compare(f.Name, name)
	})
	if !found {
		return nil
	}
	return b.Fields[i]
}

// Lookup follows a path of field names through nested objects. It returns nil if a step is absent.
func (b *Block) Lookup(path ...string) *Field {
	var field *Field
	for _, name := range path {
		if field = b.Field(name); field == nil {
			return nil
		}
		b = field.Nested()
	}
	return field
}

// Field is an attribute or a nested block.
type Field struct {
	Name string
	// Type is set where Nesting is NestNone. Other fields have their shape in Nested.
	Type    cty.Type
	Nesting Nesting
	// Inner lists any further collections between Nesting and the objects: {NestList} for map(list(object)).
	Inner []Nesting
	// MaxOne is set for a list or set of blocks that the schema limits to one.
	MaxOne bool
	// IsBlock is set for what Terraform's schema has as a block, not as an attribute that holds objects.
	IsBlock bool
	// AsBlocks is set for an attribute that Terraform also accepts written as blocks: aws_security_group's ingress.
	AsBlocks bool

	Required, Optional, Computed, Sensitive, WriteOnly, Deprecated bool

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
	// Renamed is set on a resource's id where the SDK holds the schema's own id in another property.
	// That property takes and returns it, while Pulumi names the ID that every resource has.
	Renamed string
	// Enum is the SDK's enum for a Narrow field, with its module: "ec2.InstanceType".
	Enum string
	// EnumValues are the strings of Enum, where they are known.
	EnumValues []string
	// Union is set where the SDK also takes a resource or an object, so that Go has pulumi.Input for its values.
	Union bool
	// GoInputOptional and GoOutputOptional are set where the Go SDK has a primitive or an object as a pointer.
	GoInputOptional, GoOutputOptional bool
	// NotInGo is set where the Go SDK, at GoVersion, lacks a property that the TypeScript SDK has.
	NotInGo bool
	// LegacyPython is the name in the Python SDK where that is not PythonName's rule. Call PythonName.
	LegacyPython string

	nested func() *Block
}

// Nested returns the shape of the field's objects, or nil if Nesting is NestNone.
func (f *Field) Nested() *Block {
	if f == nil || f.nested == nil {
		return nil
	}
	return f.nested()
}

// SetNested gives a field that is being built the shape of its objects.
func (f *Field) SetNested(b *Block) {
	f.nested = func() *Block { return b }
}

// SetNestedFunc is SetNested for a shape that is decoded only when it is asked for.
func (f *Field) SetNestedFunc(nested func() *Block) { f.nested = nested }

// IsSequence reports whether Terraform has the field as a list or a set.
func (f *Field) IsSequence() bool {
	if f.Nesting == NestNone {
		return f.Type.IsListType() || f.Type.IsSetType()
	}
	return f.Nesting == NestList || f.Nesting == NestSet
}

// Schema is all of one provider's types, decoded.
type Schema struct {
	Source, Version string
	Package         Package
	Settings        *Type
	Types           [kinds][]*Type // by Kind, sorted by Name
}
