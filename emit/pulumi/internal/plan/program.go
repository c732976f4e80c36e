// Package plan is a Pulumi program with everything decided but its syntax.
//
// It is typed throughout. Wherever a value stands in a place that has a type (an argument, a branch,
// an element, a port), it has exactly that type, with a Cast where that takes one. The exception is
// an argument of an SDK, which may be eventual at any depth where the SDK takes inputs.
package plan

import (
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/emit"
	"github.com/stackferry/stackferry/internal/catalog"
	"github.com/stackferry/stackferry/ir"
)

// Program is a whole Pulumi project.
type Program struct {
	Name string
	// Modules starts with the entry point. Each of the others is a component.
	Modules []*Module
	// Packages are the SDKs in use, sorted by name.
	Packages []*Package
	// Settings are the config values of every stack: those of default providers.
	Settings []Setting
	Stacks   []*Stack
	// Takeover is nil unless the program takes over a Terraform state.
	Takeover *Takeover
}

// Package is an SDK that the program uses.
type Package struct {
	catalog.Package
	// Parameters are what Pulumi's terraform-provider package generates a bridged SDK from.
	Parameters []string
}

// Stack is the config of one deployment.
type Stack struct {
	Name     string
	Settings []Setting
	// Secrets and Missing are the keys that the user has yet to set, with and without --secret.
	Secrets, Missing []string
}

// Setting is one config value. A key of the project's own has no namespace.
type Setting struct {
	Key   string
	Value cty.Value
}

// Module is the entry point or a component.
type Module struct {
	// Name is in snake case, and unique among modules however it is cased.
	Name string
	// Dir is that of the source module.
	Dir string
	// Token is the component's type. It is empty for the entry point.
	Token string
	// Inputs are a component's arguments.
	Inputs []*Port
	Body   []Stmt
	// Outputs are evaluated after Body. In the entry point they are stack outputs, and keep their names as they are.
	Outputs   []*Port
	Functions []*Function
	// Async is set where Body has a Known, a direct Invoke or an Instantiate of an async module.
	Async bool
}

// Port is an argument or an output of a module.
type Port struct {
	Origin
	// Name is the source's.
	Name string
	Doc  string
	Type *Type
	// Optional is set for an argument that may be left out, which an Argument then reads as null.
	Optional bool
	// Value is set for an output.
	Value Expr
}

// Function is a template, or a respelling of an SDK's object. It reads nothing but its parameter.
type Function struct {
	Name  *Var
	Doc   string
	Param *Var // may be nil
	Body  Expr
}

// Var is a constant or a parameter. Printers name it with a Namer.
type Var struct {
	// Names are the names to try, best first, in any case.
	Names []string
	Type  *Type
	// Used is set where anything may read the variable.
	Used bool
	// Compared is set where it is tested for equality, which some type checkers allow only on a declared type.
	Compared bool
}

// Origin is where a statement or a port came from.
type Origin struct {
	ir.Node
	// Address is that of the source declaration. It is empty for what the plan adds.
	Address string
}

// Source returns the origin itself, for types that embed it.
func (o *Origin) Source() *Origin { return o }

// Stmt is *Define, *Do, *Require, *Each, *Defer or *Resolve.
type Stmt interface{ Source() *Origin }

// Define evaluates Value and names it. New, Instantiate and Invoke stand only here: as the value
// itself, as the body of its Loop, or as the Then of its Cond.
type Define struct {
	Origin
	Doc   string
	Var   *Var
	Value Expr
}

// Do calls a helper for its effect.
type Do struct {
	Origin
	Call *Call
}

// Require stops the program with Message unless Test holds. With Warn it only logs a warning. Both are plain.
type Require struct {
	Origin
	Test, Message Expr
	Warn          bool
}

// Each runs statements for every element of a collection.
type Each struct {
	Origin
	Iteration
	Body []Stmt
}

// Defer names an eventual value that a later Resolve supplies, so that two modules can feed each other.
type Defer struct {
	Origin
	Var, Resolver *Var
}

// Resolve supplies the value of a Defer. Value is an output of the deferred variable's type.
type Resolve struct {
	Origin
	Resolver *Var
	Value    Expr
}

// Printed is what a printer makes of a plan.
type Printed struct {
	// Files starts with the entry point, and has the language's own manifests.
	Files    []emit.File
	Mappings []emit.Mapping
	// Runtime is the value of that key in Pulumi.yaml.
	Runtime any
	// Unpublished are the packages of Pulumi's own that have no SDK in this language, so that Pulumi has to generate one.
	Unpublished []*Package
	// Ignore are the lines of .gitignore.
	Ignore []string
}
