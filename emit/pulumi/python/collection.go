package python

import (
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
	"github.com/stackferry/stackferry/emit/pulumi/python/internal/syntax"
	"github.com/stackferry/stackferry/ir"
)

// commented gives an item the comments of its entry. Within brackets, they all stand above or beside it.
func commented(item syntax.Item, comments *ir.Comments) syntax.Item {
	if comments != nil {
		item.Above = slices.Concat(slices.Concat(comments.Detached...), comments.Above, comments.Below)
		item.Beside = comments.Beside
	}
	return item
}

func (p *printer) list(e *plan.ListOf, at place) *syntax.Expr {
	items := make([]syntax.Item, len(e.Items))
	for i, entry := range e.Items {
		if entry.Spread {
			items[i] = syntax.Item{Prefix: "*", Value: p.spread(entry.Value, at)}
		} else {
			items[i].Value = p.expr(entry.Value, at)
		}
		items[i] = commented(items[i], entry.Comments)
	}
	return syntax.List(items)
}

// spread writes what follows a star.
func (p *printer) spread(e plan.Expr, at place) *syntax.Expr {
	if e = elementsOf(e); at == anywhere && !plan.Uncast(e).Type().Nullable {
		return p.data(e)
	}
	return p.subject(e)
}

func (p *printer) object(e *plan.ObjectOf, at place) *syntax.Expr {
	if e.T.SDK != nil {
		return p.sdkObject(e)
	}
	items, isFixed := make([]syntax.Item, 0, len(e.Entries)), true
	for i, entry := range e.Entries {
		var item syntax.Item
		switch t := entry.Value.Type(); {
		case entry.Spread && t.Kind == plan.Any:
			item = syntax.Item{Prefix: "**", Value: p.helper("merge").Call(p.data(entry.Value))}
		case entry.Spread && p.typeOf(entry.Value).Nullable:
			item = syntax.Item{Prefix: "**", Value: syntax.Binary(p.expr(entry.Value, at), "or", syntax.Dict(nil))}
		case entry.Spread:
			item = syntax.Item{Prefix: "**", Value: p.spread(entry.Value, at)}
		case entry.Key != nil:
			item = syntax.Item{Key: p.typed(entry.Key), Value: p.expr(entry.Value, at)}
		case entry.Port != nil:
			item = syntax.Item{Key: syntax.String(p.ports[entry.Port]), Value: p.expr(entry.Value, at)}
		case isOverridden(entry, e.Entries[i+1:]):
			continue
		default:
			item = syntax.Item{Key: syntax.String(entry.Name), Value: p.expr(entry.Value, at)}
		}
		items, isFixed = append(items, commented(item, entry.Comments)), isFixed && !entry.Spread && entry.Key == nil
	}
	if at == declared && !isFixed && e.T.Kind == plan.Object && (p.records.name(e.T) != "" || valueType(e.T).Kind != plan.Any) {
		return p.castTo(e.T, syntax.Dict(items))
	}
	return syntax.Dict(items)
}

func isOverridden(entry plan.Entry, later []plan.Entry) bool {
	return slices.ContainsFunc(later, func(other plan.Entry) bool { return other.Name == entry.Name && !other.Spread && other.Key == nil })
}

func (p *printer) get(e *plan.Get) *syntax.Expr {
	of, t := p.subject(e.Of), e.Of.Type()
	switch {
	case e.Port != nil:
		return of.Dot(p.ports[e.Port])
	case e.Property == nil && e.T.Nullable:
		return untypedIf(of.Untyped || e.T.Kind == plan.Any, of.Dot("get").Call(syntax.String(e.Name)))
	case e.Property == nil:
		return untypedIf(of.Untyped || p.records.name(t) == "" && valueType(t).Kind == plan.Any, of.Index(syntax.String(e.Name)))
	}
	name := e.Property.PythonName()
	if plain := strings.TrimSuffix(name, "_"); isConstructorParameter(plain) {
		name = plain
	}
	switch {
	case t.Kind == plan.Eventual && isOutputMember(name):
		return of.Dot("apply").Call(syntax.Lambda("result", syntax.Name("result").Dot(name)))
	case e.Property.Enum != "" && e.T.Kind == plan.Eventual:
		return untyped(of.Dot(name).Dot("apply").Call(p.helper("from_enum")))
	case e.Property.Enum != "":
		return untyped(p.helper("from_enum").Call(of.Dot(name)))
	case t.Kind == plan.Object && !of.Untyped && e.Property.GoOutputOptional && !e.T.Nullable:
		// The Python SDK, like Go's, declares as optional some attributes that the provider always sets.
		return p.castTo(e.T, of.Dot(name))
	}
	return untypedIf(of.Untyped || t.Kind == plan.Eventual, of.Dot(name))
}

func (p *printer) index(e *plan.Index) *syntax.Expr {
	if p.isNative(e) {
		of := p.subject(e.Of)
		return untypedIf(of.Untyped || e.T.Kind == plan.Any, of.Index(p.typed(e.Key)))
	}
	root, keys := walkOf(e, func(step *plan.Index) bool { return !p.isNative(step) })
	return untyped(p.helper("at").Call(p.allData(append([]plan.Expr{root}, keys...))...))
}

// isNative reports whether Python's own subscript fails just where Terraform's does. It takes negative indexes, and no floats.
func (p *printer) isNative(e *plan.Index) bool {
	switch of := plan.Uncast(e.Of).(type) {
	case *plan.ListOf, *plan.Loop: // linters find fault with the subscripts of these, and of what is sorted
		return e.Of.Type().Kind == plan.Map
	case *plan.Call:
		if of.Name == "keys" {
			return false
		}
	}
	return e.Of.Type().Kind == plan.Map || e.Of.Type().Sequence() && p.isNatural(e.Key) && !losesSet(plan.Uncast(e.Of).Type(), e.Of.Type())
}

// walkOf takes apart a chain of the subscripts that pass a test.
func walkOf(e plan.Expr, test func(*plan.Index) bool) (root plan.Expr, keys []plan.Expr) {
	step, ok := plan.Uncast(e).(*plan.Index)
	if !ok || !test(step) {
		return e, nil
	}
	root, keys = walkOf(step.Of, test)
	return root, append(keys, step.Key)
}

func (p *printer) allData(values []plan.Expr) []*syntax.Expr {
	codes := make([]*syntax.Expr, len(values))
	for i, value := range values {
		codes[i] = p.data(value)
	}
	return codes
}

// isNatural reports whether a number is plainly an int that is not negative.
func (p *printer) isNatural(e plan.Expr) bool {
	switch e := plan.Uncast(e).(type) {
	case *plan.Literal:
		return !e.Value.IsNull() && e.Value.Type() == cty.Number && e.Value.AsBigFloat().IsInt() && e.Value.AsBigFloat().Sign() >= 0
	case *plan.Read:
		return p.counters[e.Var]
	case *plan.Call:
		return e.Name == "length" || e.Name == "index"
	case *plan.Cond:
		return p.isNatural(e.Then) && p.isNatural(e.Else)
	case *plan.Binary:
		return (e.Op == ir.Add || e.Op == ir.Multiply || e.Op == ir.Modulo) && p.isNatural(e.Left) && p.isNatural(e.Right)
	}
	return false
}

// iterate runs body with the variables of an iteration in scope, and gives the clause that binds them.
// A map is walked in the order of its keys only if that is needed.
func (p *printer) iterate(it plan.Iteration, inOrder bool, body func()) syntax.Clause {
	t := it.Over.Type()
	var over *syntax.Expr
	if t.Kind == plan.Any {
		over = p.data(it.Over)
	} else {
		over = p.subject(elementsOf(it.Over))
	}
	defer p.names.Release(p.names.Mark())
	outer, key := p.looping, ""
	p.looping, p.read[it.Value] = append(slices.Clip(outer), it.Value), false
	if it.Key != nil && t.Kind == plan.Set {
		p.same[it.Key] = it.Value
	} else if it.Key != nil {
		key, p.looping, p.read[it.Key] = p.names.Declare(it.Key), append(p.looping, it.Key), false
		p.counters[it.Key] = t.Kind == plan.List
	}
	value := p.names.Declare(it.Value)
	p.counters[it.Value] = t.Kind == plan.Number
	body()
	p.looping = outer

	hasKey := key != "" && p.read[it.Key]
	if !p.read[it.Value] {
		value = "_"
	}
	sorted := func(code *syntax.Expr) *syntax.Expr {
		if inOrder {
			return syntax.Name("sorted").Call(code)
		}
		return code
	}
	switch {
	case t.Kind == plan.Number && p.isNatural(it.Over):
		return syntax.Clause{Target: value, Over: syntax.Name("range").Call(over)}
	case t.Kind == plan.Number:
		return syntax.Clause{Target: value, Over: p.helper("indexes").Call(over)}
	case t.Kind == plan.Any && hasKey:
		return syntax.Clause{Target: key + ", " + value, Over: p.helper("entries").Call(over)}
	case t.Kind == plan.Any:
		return syntax.Clause{Target: value, Over: p.helper("elements").Call(over)}
	case t.Kind == plan.Map && hasKey && value == "_":
		return syntax.Clause{Target: key, Over: sorted(over)}
	case t.Kind == plan.Map && hasKey:
		return syntax.Clause{Target: key + ", " + value, Over: sorted(over.Dot("items").Call())}
	case t.Kind == plan.Map && value != "_":
		return syntax.Clause{Target: "_, " + value, Over: syntax.Name("sorted").Call(over.Dot("items").Call())}
	case hasKey:
		return syntax.Clause{Target: key + ", " + value, Over: syntax.Name("enumerate").Call(over)}
	}
	return syntax.Clause{Target: value, Over: over}
}

func (p *printer) loop(e *plan.Loop, at place) *syntax.Expr {
	it, name, over := e.Iteration, e.Name, e.Over.Type().Kind
	if e.Kind == ir.ForMap && name == nil {
		if over == plan.Map && it.Key == nil {
			it.Key = &plan.Var{Names: []string{"key"}, Type: anyType}
		}
		if name = (&plan.Read{Var: it.Value}); over == plan.Map {
			name = &plan.Read{Var: it.Key}
		}
	}
	// Where the keys cannot repeat, a dict comprehension means the same.
	key, _ := plan.Uncast(name).(*plan.Read)
	isDict := e.Kind == ir.ForMap && key != nil && (key.Var == it.Key && (over == plan.Map || over == plan.Set) || key.Var == it.Value && over == plan.Set)

	var element syntax.Item
	var filter *syntax.Expr
	clause := p.iterate(it, !isDict, func() {
		if e.Filter != nil {
			filter = p.typed(e.Filter)
		}
		p.assuming(e.Filter, true, func() {
			switch {
			case isDict:
				element = syntax.Item{Key: p.typed(name), Value: p.expr(e.Body, at)}
			case name != nil:
				element.Value = syntax.Pair(p.typed(name), p.data(e.Body))
			default:
				element.Value = p.expr(e.Body, at || e.Kind == ir.ForText)
			}
		})
	})
	clause.Filter = filter
	results := syntax.Comprehension(element, clause)
	switch {
	case e.Kind == ir.ForText:
		return syntax.String("").Dot("join").Consuming(results)
	case e.Kind == ir.ForGroups:
		return untyped(p.helper("grouped").Consuming(results))
	case e.Kind == ir.ForMap && !isDict:
		return untyped(p.helper("unique_keys").Consuming(results))
	}
	return results
}
