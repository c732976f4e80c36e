package plan

import "github.com/stackferry/stackferry/internal/catalog"

// Kind is the outermost form of a type.
type Kind uint8

// The kinds.
const (
	// Any is data of a type that is known only at run time: null, a primitive, or lists and maps of data.
	// Where Waits is set, outputs may stand at any depth within it.
	Any Kind = iota
	// Nothing has no values but, if it is nullable, null. It is the element type of an empty literal.
	Nothing
	String
	Number
	Bool
	List
	// Set is held as a list in Terraform's order, without repeats.
	Set
	Map
	Object
	// Resource is an instance of SDK's class, which may be a provider.
	Resource
	// Component is an instance of Module.
	Component
	// Eventual is an output of Elem, in which no further output stands outside a resource.
	Eventual
	// Asset is one of Pulumi's assets or archives.
	Asset
)

// Type is the static type of a value. Types are shared, and never changed once made.
type Type struct {
	Kind Kind
	// Nullable is always set for Any. On an Eventual it says that the output itself may be missing.
	Nullable bool
	// Elem is that of a List, Set, Map or Eventual.
	Elem *Type
	// Fields are those of an Object that no SDK defines, in source order.
	// On an Any, Fields and Elem only say where outputs may stand.
	Fields []Field
	// Tuple has the types that a Convert gives to the elements of a List, where they differ.
	Tuple []*Type
	// Name suggests a name for an Object, for languages that need one.
	Name string
	// SDK is set for a Resource, and for an Object that an SDK defines.
	SDK *SDK
	// Module is set for a Component, and for the Object of its arguments.
	Module *Module

	// Maybe is set for an Eventual that may also be a plain Elem: an input.
	Maybe bool
	// Definite is set for an Eventual whose output never resolves to null.
	Definite bool
	// Whole is set for a Number that is always an integer.
	Whole bool
	// Extreme is set for a Number that may be so large or small that a language prints it with an exponent.
	Extreme bool
	// Collection is set for what Terraform has as a list, a set or a map, and not as a tuple or an object.
	Collection bool
	// Partial is set for an Object that holds only some attributes of a resource.
	Partial bool

	// Waits is set where an output stands anywhere within the value, outside resources and components.
	Waits bool
	// Live is set where a resource or a component stands anywhere within the value.
	Live bool
	// Foreign is set where anything within the value is not spelled as the source spells it.
	Foreign bool
}

// Field is an attribute of an Object.
type Field struct {
	Name string
	Type *Type
	// Optional and Default tell a Convert what to do where the attribute is missing or null.
	// Default, which may be nil, is a constant of type Any that is itself converted.
	Optional bool
	Default  Expr
	// Mirrors is the property that a field of a partial object holds.
	Mirrors *catalog.Field
}

// SDK locates a class, a function or an object type in a package.
type SDK struct {
	Package *Package
	Type    *catalog.Type
	// Block is Type.Body or a block nested in it.
	Block *catalog.Block
	// Lookup is set where Type is a function.
	Lookup bool
	// Args is set for the object that the SDK takes, and not for the one that it returns.
	Args bool
}

// Primitive reports whether the type is a string, a number or a bool.
func (t *Type) Primitive() bool { return t.Kind == String || t.Kind == Number || t.Kind == Bool }

// Sequence reports whether the type is a list or a set.
func (t *Type) Sequence() bool { return t.Kind == List || t.Kind == Set }

// Field finds a field by name. It returns nil if there is none.
func (t *Type) Field(name string) *Field {
	for i := range t.Fields {
		if t.Fields[i].Name == name {
			return &t.Fields[i]
		}
	}
	return nil
}

// Same reports whether two types describe the same values, held in the same way.
func Same(a, b *Type) bool {
	if a == b {
		return true
	}
	if a == nil || b == nil || a.Kind != b.Kind || a.Nullable != b.Nullable || a.Maybe != b.Maybe || a.Whole != b.Whole ||
		a.Module != b.Module || len(a.Fields) != len(b.Fields) || !SameSDK(a.SDK, b.SDK) || !Same(a.Elem, b.Elem) {
		return false
	}
	for i, field := range a.Fields {
		other := &b.Fields[i]
		if other.Name != field.Name {
			other = b.Field(field.Name)
		}
		if other == nil || !Same(field.Type, other.Type) {
			return false
		}
	}
	return true
}

// SameSDK reports whether a and b are the same type of an SDK, or both nil.
func SameSDK(a, b *SDK) bool {
	return a == b || a != nil && b != nil && a.Type == b.Type && a.Block == b.Block && a.Args == b.Args
}

// IsOutput reports whether every value of the type is an output.
func IsOutput(t *Type) bool { return t.Kind == Eventual && !t.Maybe && !t.Nullable }
