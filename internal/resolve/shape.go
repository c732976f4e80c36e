package resolve

import (
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/azure"
	"github.com/stackferry/stackferry/ir"
)

type kind uint8

const (
	anyKind kind = iota
	nullKind
	textKind
	numberKind
	boolKind
	arrayKind
	objectKind
)

func (k kind) primitive() bool { return k == textKind || k == numberKind || k == boolKind }

// shape is what is known of a value before it is computed. Many of ARM's functions depend on it.
type shape struct {
	kind kind
	// element is that of all items of an array, or nil.
	element *shape
	// members are an object's known members in the template's order, or an array's first items.
	members []member
	// closed is set where there are no other members or items.
	closed bool
	// joined is the shape of any one member, once it is asked for.
	joined *shape
}

type member struct {
	name string
	*shape
}

func (s *shape) find(name string) (member, bool) {
	if i := slices.IndexFunc(s.members, func(m member) bool { return strings.EqualFold(m.name, name) }); i >= 0 {
		return s.members[i], true
	}
	return member{name, &shape{}}, false
}

// item is the shape of any one item or member.
func (s *shape) item() *shape {
	switch {
	case s.element != nil:
		return s.element
	case len(s.members) == 0:
		return &shape{}
	}
	if s.joined == nil {
		s.joined = s.members[0].shape
		for _, m := range s.members[1:] {
			s.joined = join(s.joined, m.shape)
		}
	}
	return s.joined
}

func (s *shape) empty() bool { return s.closed && len(s.members) == 0 }

func arrayOf(element *shape) *shape { return &shape{kind: arrayKind, element: element} }

// join is the shape of a value that may have either.
func join(a, b *shape) *shape { return joinTo(a, b, shapeDepth) }

func joinTo(a, b *shape, depth int) *shape {
	switch {
	case a == b || b.kind == nullKind:
		return a
	case a.kind == nullKind:
		return b
	case a.kind != b.kind:
		return &shape{}
	case depth == 0:
		return &shape{kind: a.kind}
	case a.kind == arrayKind && a.empty():
		return arrayOf(b.item())
	case a.kind == arrayKind && b.empty():
		return arrayOf(a.item())
	case a.kind == arrayKind:
		return arrayOf(joinTo(a.item(), b.item(), depth-1))
	}
	joined := &shape{kind: a.kind, members: slices.Clone(a.members), closed: a.closed && b.closed && len(a.members) == len(b.members)}
	for _, m := range b.members {
		if i := slices.IndexFunc(joined.members, func(other member) bool { return other.name == m.name }); i >= 0 {
			joined.members[i].shape = joinTo(joined.members[i].shape, m.shape, depth-1)
		} else {
			joined.members, joined.closed = append(joined.members, m), false
		}
	}
	return joined
}

// opened is the shape of any value that is like an example.
func opened(example *shape, depth int) *shape {
	switch {
	case example.kind == nullKind || depth == 0:
		return &shape{}
	case example.kind == arrayKind:
		return arrayOf(opened(example.item(), depth-1))
	}
	like := &shape{kind: example.kind}
	for _, m := range example.members {
		like.members = append(like.members, member{m.name, opened(m.shape, depth-1)})
	}
	return like
}

// shapeDepth is how far into a type or an example its shape goes.
const shapeDepth = 5

func declaredShape(schema azure.Schema, depth int) *shape {
	kinds := map[string]kind{"string": textKind, "int": numberKind, "bool": boolKind, "array": arrayKind, "object": objectKind}
	s := &shape{kind: kinds[schema.Kind()]}
	if depth == 0 {
		return s
	}
	if items, ok := schema.Member("items").(*ir.Object); ok {
		s.element = declaredShape(schema.Within(items), depth-1)
	}
	for _, property := range schema.Properties() {
		s.members = append(s.members, member{property.Name, declaredShape(schema.Within(property.Value), depth-1)})
	}
	return s
}

func typeShape(t cty.Type) *shape {
	switch {
	case t == cty.String:
		return &shape{kind: textKind}
	case t == cty.Number:
		return &shape{kind: numberKind}
	case t == cty.Bool:
		return &shape{kind: boolKind}
	case t.IsListType():
		return arrayOf(typeShape(t.ElementType()))
	}
	return &shape{}
}

// shaped states the shape of a new expression, where its form does not tell.
func (r *resolver) shaped(e ir.Expr, s *shape) ir.Expr {
	r.shapes[e] = s
	return e
}

func (r *resolver) kindOf(e ir.Expr) kind { return r.shapeOf(e).kind }

func (r *resolver) shapeOf(e ir.Expr) *shape {
	s := r.shapes[e]
	if s == nil {
		if s = r.infer(e); s == nil {
			s = &shape{}
		}
		r.shapes[e] = s
	}
	return s
}

func (r *resolver) infer(e ir.Expr) *shape {
	switch e := e.(type) {
	case *ir.Literal:
		if e.Value.IsNull() {
			return &shape{kind: nullKind}
		}
		return typeShape(e.Value.Type())
	case *ir.Template:
		return typeShape(cty.String)
	case *ir.List:
		s := &shape{kind: arrayKind, closed: true}
		for _, item := range e.Items {
			s.members = append(s.members, member{shape: r.shapeOf(item)})
		}
		return s
	case *ir.Object:
		s := &shape{kind: objectKind, closed: true}
		for _, item := range e.Items {
			if s.closed = s.closed && item.Key == nil; item.Key == nil {
				s.members = append(s.members, member{item.Name, r.shapeOf(item.Value)})
			}
		}
		return s
	case *ir.Ref:
		if local, ok := e.Target.(*ir.Local); ok {
			return r.shapeOf(local.Value)
		}
		input, _ := e.Target.(*ir.Input)
		return r.inputs[input]
	case *ir.SymbolRef:
		return r.symbols[e.Symbol]
	case *ir.Context:
		if e.Kind == ir.CountIndex {
			return typeShape(cty.Number)
		}
		return typeShape(cty.String)
	case *ir.Attr:
		m, _ := r.shapeOf(e.Of).find(e.Name)
		return m.shape
	case *ir.Index:
		of := r.shapeOf(e.Of)
		if i, ok := wholeNumber(e.Key); ok && of.kind == arrayKind && 0 <= i && i < len(of.members) {
			return of.members[i].shape
		}
		return of.item()
	case *ir.For:
		if r.symbols[e.ValueSymbol] == nil {
			r.symbols[e.ValueSymbol] = r.shapeOf(e.Collection).item()
		}
		if e.Kind == ir.ForList {
			return arrayOf(r.shapeOf(e.Value))
		}
		return &shape{kind: objectKind}
	case *ir.Conditional:
		return join(r.shapeOf(e.Then), r.shapeOf(e.Else))
	case *ir.Unary:
		return r.shapeOf(e.Operand)
	case *ir.Binary:
		return typeShape(ir.Operation(e.Op).Type)
	case *ir.Call:
		return typeShape(e.Function.Result)
	}
	return nil
}

func wholeNumber(e ir.Expr) (int, bool) {
	if literal, ok := e.(*ir.Literal); ok && literal.Value.Type() == cty.Number && !literal.Value.IsNull() {
		n, accuracy := literal.Value.AsBigFloat().Int64()
		return int(n), accuracy == 0
	}
	return 0, false
}

// sizeOf counts an expression's nodes as they will be written, with each shared one as often as it is used.
func (r *resolver) sizeOf(e ir.Expr) int {
	if r.sizes[e] == 0 {
		size := 1
		ir.Walk(e, func(inner ir.Expr) bool {
			if inner != e {
				size += r.sizeOf(inner)
			}
			return inner == e
		})
		r.sizes[e] = min(size, 1<<28)
	}
	return r.sizes[e]
}
