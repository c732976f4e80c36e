package ir

import (
	"github.com/hashicorp/hcl/v2/ext/typeexpr"
	"github.com/zclconf/go-cty/cty"
)

// Expr is one of the expression nodes in this file.
type Expr interface {
	Where() Range
	isExpr()
}

// Literal is a string, a number, a bool or null.
type Literal struct {
	Range
	Value cty.Value
}

// Template joins its parts as text. A lone interpolation is not a Template, as it keeps its type.
// A conditional directive is a Conditional of Templates, and a loop directive a For with ForText.
type Template struct {
	Range
	Parts []Expr
}

// List is a sequence of values that may differ in type.
type List struct {
	Range
	Items []Expr
	// Comments is nil, or has an entry for each item.
	Comments []*Comments
}

// Object is a set of named values: an object constructor, or the body of a block.
type Object struct {
	Range
	Items []*Item
	// Labels are those of the nested block that the object is the body of.
	Labels []string
	// Comments stand on that block, or with Below alone, inside an object that has no items.
	Comments *Comments
}

// Item is a member of an Object.
type Item struct {
	Node
	// Name is the key, unless Key computes it.
	Name  string
	Key   Expr
	Value Expr
	// Block is set for nested blocks. One item holds all blocks of its name, and whatever the schema
	// says of their number its value is a list: a List of Objects for static blocks, a For whose
	// value is an Object for a dynamic one, and a call of concat over those where there are several.
	Block bool
}

// Get returns the value of the item with the given name, or nil. The object may be nil.
func (o *Object) Get(name string) Expr {
	if o != nil {
		for _, item := range o.Items {
			if item.Key == nil && item.Name == name {
				return item.Value
			}
		}
	}
	return nil
}

// Ref reads an *Input, *Local, *Resource or *ModuleCall of the same module.
type Ref struct {
	Range
	Target Declaration
}

// Symbol is a name that a For, a Splat or a TemplateFile binds.
type Symbol struct {
	Name string
}

// SymbolRef reads a Symbol.
type SymbolRef struct {
	Range
	Symbol *Symbol
}

// ContextKind names a value that comes from where an expression stands.
type ContextKind string

// The context values, named as Terraform writes them.
const (
	CountIndex ContextKind = "count.index"
	EachKey    ContextKind = "each.key"
	EachValue  ContextKind = "each.value"
	Self       ContextKind = "self"
	ModulePath ContextKind = "path.module"
	RootPath   ContextKind = "path.root"
	WorkingDir ContextKind = "path.cwd"
	Workspace  ContextKind = "terraform.workspace"
	Applying   ContextKind = "terraform.applying"
)

// Context reads a context value.
type Context struct {
	Range
	Kind ContextKind
}

// Attr reads an attribute of an object or a key of a map. It fails where there is none.
type Attr struct {
	Range
	Of   Expr
	Name string
}

// Index reads an element of a list, map or object. It fails where there is none.
type Index struct {
	Range
	Of  Expr
	Key Expr
}

// Splat evaluates Each for every element of a list. Null counts as no elements, and any
// other value that is not a sequence as one.
type Splat struct {
	Range
	Of      Expr
	Element *Symbol
	// Each is a chain of Attr, Index and Splat nodes that starts from Element.
	Each Expr
}

// ForKind says what a For makes.
type ForKind uint8

// The results of a For.
const (
	ForList   ForKind = iota
	ForMap            // fails on a repeated key
	ForGroups         // a map of lists
	ForText           // the values joined as text
)

// For maps and filters a collection. For a dynamic block both symbols are set and
// have the iterator's name, and they stand for its key and value attributes.
type For struct {
	Range
	Kind        ForKind
	KeySymbol   *Symbol // may be nil
	ValueSymbol *Symbol
	Collection  Expr
	Key         Expr // for ForMap and ForGroups
	Value       Expr
	Filter      Expr // may be nil
}

// Conditional evaluates only the branch that Test picks, and gives it the type that both unify to.
type Conditional struct {
	Range
	Test, Then, Else Expr
	// Loose is set where each branch keeps its own type, as in ARM. Terraform has no such expression.
	Loose bool
}

// Operator is a unary or binary operation, named as Terraform writes it.
type Operator string

// The operators. And and Or evaluate their right side only where it decides the result.
const (
	Add            Operator = "+"
	Subtract       Operator = "-" // also negation
	Multiply       Operator = "*"
	Divide         Operator = "/"
	Modulo         Operator = "%"
	Equal          Operator = "=="
	NotEqual       Operator = "!="
	Less           Operator = "<"
	LessOrEqual    Operator = "<="
	Greater        Operator = ">"
	GreaterOrEqual Operator = ">="
	And            Operator = "&&"
	Or             Operator = "||"
	Not            Operator = "!"
)

// Unary is Not or Subtract with one operand.
type Unary struct {
	Range
	Op      Operator
	Operand Expr
}

// Binary is an operator with two operands.
type Binary struct {
	Range
	Op          Operator
	Left, Right Expr
}

// Call applies a function.
type Call struct {
	Range
	Function *Function
	Args     []Expr
	// Spread is set where the last argument is a list of further arguments.
	Spread bool
	// Templates are the texts that a call of templatefile or templatestring may render, as far as they can be found.
	Templates []*TemplateFile
}

// TemplateFile is a parsed template.
type TemplateFile struct {
	// Path is the file's place among the program's assets. It is empty for a template that is given as a string.
	Path string
	// Symbols are the variables that Body reads.
	Symbols []*Symbol
	Body    Expr
}

// TypeLiteral is a type as an argument of convert.
type TypeLiteral struct {
	Range
	Type cty.Type
	// Defaults are those of optional attributes, or nil.
	Defaults *typeexpr.Defaults
}

func (*Literal) isExpr()     {}
func (*Template) isExpr()    {}
func (*List) isExpr()        {}
func (*Object) isExpr()      {}
func (*Ref) isExpr()         {}
func (*SymbolRef) isExpr()   {}
func (*Context) isExpr()     {}
func (*Attr) isExpr()        {}
func (*Index) isExpr()       {}
func (*Splat) isExpr()       {}
func (*For) isExpr()         {}
func (*Conditional) isExpr() {}
func (*Unary) isExpr()       {}
func (*Binary) isExpr()      {}
func (*Call) isExpr()        {}
func (*TypeLiteral) isExpr() {}
