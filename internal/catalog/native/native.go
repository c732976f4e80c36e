// Package native holds the facts about Pulumi's azure-native package: which class stands for an ARM
// resource type, and where each of its arguments and results has its place in Azure's REST API.
package native

import (
	"strings"
	"sync"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/catalog"
)

//go:generate go run ./gen -out catalog.tsv

// Source names the package where a program names the source of a provider.
const Source = "pulumi/azure-native"

// Package is the SDK that the catalog describes.
var Package = catalog.Package{
	Name: "azure-native", Version: "3.28.0", NPM: "@pulumi/azure-native", NullableInputs: true,
	PyPI: "pulumi-azure-native", Python: "pulumi_azure_native", PythonVersion: "3.29.0",
	GoModule: "github.com/pulumi/pulumi-azure-native-sdk/v3", Go: "github.com/pulumi/pulumi-azure-native-sdk/v3", GoVersion: "3.29.0",
	GoSplit: true,
}

// Scope is what a class puts its resources into.
type Scope string

// The scopes.
const (
	InGroup        Scope = "group"
	InSubscription Scope = "subscription"
	// Anywhere is that of a class which takes the id of a subscription, a group or a resource.
	Anywhere Scope = "any"
)

// Member is a class or a function of the SDK.
type Member struct {
	// Key is what Find finds a class or an action by. A look-up has that of its class.
	Key string
	// Type has a field for each result, under the SDK's name, and one for each argument, under Argument of that name.
	Type *catalog.Type
	// APIVersion is the one that the member calls Azure with. It is empty for a member that serves any type.
	APIVersion string
	// ScopeArgument takes the name of the group, or the id of the scope. It is empty in a subscription.
	ScopeArgument string
	// Names has an entry for each level of the resource type.
	Names              []Name
	Arguments, Results *Shape
	// Lookup is the function that reads what a class manages. It may be nil.
	Lookup *Member
}

// Name says how a member takes one segment of a resource's name.
type Name struct {
	// Argument is empty where the segment is always Fixed.
	Argument, Fixed string
}

// Shape is an object of the SDK.
type Shape struct {
	// Name is that of the nested type or the member, with its module: "network.Subnet".
	Name  string
	Slots []*Slot
	block *catalog.Block
}

// Slot is a property of the SDK, and its place in the REST API.
type Slot struct {
	*catalog.Field
	// Path leads to the value from the object that the shape stands for. It is nil where the place is not known.
	Path []string
	// Constant is set where the SDK sends this value, whatever it is given.
	Constant string
	// Keys is set where the SDK takes as a list what the API has as the keys of an object.
	Keys bool

	nested string
}

// Shape returns that of the slot's objects, or nil if it has none.
func (s *Slot) Shape() *Shape {
	if s.nested == "" {
		return nil
	}
	return nestedShape(s.nested)
}

// Argument gives the name of an argument's field in a member's Type. It is not the
// result's name, since the SDK takes and returns the same property as two different types.
func Argument(name string) string { return name + argumentMark }

const argumentMark = "="

// Class returns the class for a resource type in a scope, or nil.
func Class(resourceType string, scope Scope) *Member {
	return member(strings.ToLower(resourceType) + "@" + string(scope))
}

// Variant returns the class for the resources of one kind or one name, where a type has a class for each. It may return nil.
func Variant(resourceType string, scope Scope, kindOrName string) *Member {
	return member(strings.ToLower(resourceType + "@" + string(scope) + "#" + kindOrName))
}

// Action returns the function for an action of a resource type, such as listKeys, or nil.
func Action(resourceType string, scope Scope, action string) *Member {
	return member(strings.ToLower(resourceType + "@" + string(scope) + "/" + action))
}

// Find returns a member by its key, or nil.
func Find(key string) *Member { return member(key) }

// Provider returns the class of the package's provider, with the one setting that a template can imply.
var Provider = sync.OnceValue(func() *catalog.Type {
	return &catalog.Type{
		Name: Package.Name, Token: "pulumi:providers:" + Package.Name, Member: "Provider", PythonName: "Provider", GoName: "Provider",
		Body: &catalog.Block{Fields: []*catalog.Field{{Name: "subscriptionId", Pulumi: "subscriptionId", Type: cty.String, Input: true, Optional: true, GoInputOptional: true}}},
	}
})

// GenericResource returns the class that manages a resource of any type and API version in a group.
func GenericResource() *Member { return member("Resource") }

// GenericLookup returns the function that reads a resource of any type and API version in a group.
func GenericLookup() *Member { return member("getResource") }

// ClientConfig returns the function that tells who deploys.
func ClientConfig() *Member { return member("getClientConfig") }
