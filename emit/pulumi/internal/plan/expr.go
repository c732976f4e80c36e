package plan

import (
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/catalog"
	"github.com/stackferry/stackferry/ir"
)

// Expr is one of the nodes in this file and in deploy.go. An operand is plain and not null unless its node
// says otherwise. To fail is to raise what a Try catches, and what otherwise stops the program.
type Expr interface{ Type() *Type }

// Typed gives a node its type.
type Typed struct{ T *Type }

// Type implements Expr.
func (t Typed) Type() *Type { return t.T }

// Literal is a string, a number, a bool, or a null of any type.
type Literal struct {
	Typed
	Value cty.Value
}

// Text joins strings, numbers and bools as text. Where its type is Eventual, parts may be too.
type Text struct {
	Typed
	Parts []Expr
}

// ListOf builds a list. An item with Spread is a list of further elements.
type ListOf struct {
	Typed
	Items []Entry
}

// ObjectOf builds a Map or an Object. Later entries win, and one with Spread is a map or an
// object of further entries, or null. Nullable fields of an Object may be left out.
type ObjectOf struct {
	Typed
	Entries []Entry
}

// Entry is an item of a list or of an object.
type Entry struct {
	Member
	// Key, a string, computes the name of a map's entry.
	Key      Expr
	Value    Expr
	Spread   bool
	Comments *ir.Comments
	Spaced   bool
}

// Member names an attribute. Name is the source's spelling, which is also the program's unless Property or Port is set.
type Member struct {
	Name     string
	Property *catalog.Field
	Port     *Port
}

// Read reads a variable.
type Read struct{ Var *Var }

// Type implements Expr.
func (r *Read) Type() *Type { return r.Var.Type }

// Get reads an attribute of an Object, a Resource or a Component, or of an output of an SDK's Object.
type Get struct {
	Typed
	Of Expr
	Member
}

// Index reads an element of a List, a Map or an Any. It fails where there is none.
type Index struct {
	Typed
	Of, Key Expr
}

// Iteration walks a List, a Set, a Map or an Any in Terraform's order, or counts up to a Number.
// Key is the index in a list, the element itself in a set, and the key in a map. A count has only Value.
type Iteration struct {
	Over       Expr
	Key, Value *Var // Key may be nil
}

// Loop evaluates Body for each element that passes Filter, and gathers the results as Kind says.
type Loop struct {
	Typed
	Iteration
	Kind   ir.ForKind
	Filter Expr // may be nil
	// Name is the key of each result, for a map or groups. Where it is nil, a map keeps the keys of
	// the Map that it walks, or takes them from the elements of a Set.
	Name Expr
	Body Expr
}

// Cond evaluates one of two branches.
type Cond struct {
	Typed
	Test, Then, Else Expr
}

// Default gives Value unless it is null, and only otherwise evaluates Fallback. Value has the node's type, made nullable.
type Default struct {
	Typed
	Value, Fallback Expr
}

// Try gives the first of its arguments that does not fail, null included.
type Try struct {
	Typed
	Args []Expr
}

// Can tells whether Value evaluates without failing.
type Can struct {
	Typed
	Value Expr
}

// IsNull tests a value of any type for null, or with Not for anything else.
type IsNull struct {
	Typed
	Value Expr
	Not   bool
}

// Unary negates a number or a bool.
type Unary struct {
	Typed
	Op      ir.Operator
	Operand Expr
}

// Binary applies an operator with Terraform's meaning. The operands of Equal and NotEqual may be of any two
// types, and null. Those of the others are numbers, of which one may be whole and the other not, or bools.
type Binary struct {
	Typed
	Op          ir.Operator
	Left, Right Expr
}

// Call calls one of Terraform's functions by its name, or one of the helpers in helpers.go.
type Call struct {
	Typed
	Name string
	Args []Expr
	// Spread is set where the last argument is a list of further arguments.
	Spread bool
	// Element is set for a function that only moves values about: it is their type.
	Element *Type
}

// Use calls a function of the module.
type Use struct {
	Typed
	Function *Function
	Arg      Expr // nil where the function has no parameter
}

// Cast gives a value another static type, and leaves what it means alone: it becomes nullable, an input, an
// Any, a map where it was an object, an integer or not, and so on at any depth. A Cast from an Any or
// from what is nullable states what the plan knows, or what the next step fails on in any case.
type Cast struct {
	Typed
	Value Expr
}

// NotNull fails where Value is null.
type NotNull struct {
	Typed
	Value Expr
}

// Convert converts data as Terraform does, and fails where Terraform would. Null stays null.
// Where the value waits, what stands in an output is converted once it is known.
type Convert struct {
	Typed
	Value Expr
}

// Apply evaluates Body once its sources are known. Body is plain, or an output of a plain value.
type Apply struct {
	Typed
	Bindings []*Binding
	Body     Expr
}

// Binding gives Param the value of Source with every output within it resolved.
type Binding struct {
	Param  *Var
	Source Expr
}
