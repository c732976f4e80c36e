package lower

import (
	"fmt"
	"slices"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
	"github.com/stackferry/stackferry/ir"
)

// A need tells an expression what will be done with it, so that its parts can be made that way to begin with.
type need struct {
	// want is the type that it will be converted to, or nil.
	want *plan.Type
	// known is set where every output within it will be awaited.
	known bool
}

func (s *scope) expr(e ir.Expr) value { return s.lower(e, need{}) }

// as lowers an expression and converts it.
func (s *scope) as(e ir.Expr, want *plan.Type) value { return s.lower(e, need{want: want}) }

// knownAs is as, with every output within the value awaited.
func (s *scope) knownAs(e ir.Expr, want *plan.Type) value {
	return s.lower(e, need{want: want, known: true})
}

// operand gives a plain value of the wanted type, and fails on null.
func (s *scope) operand(e ir.Expr, want *plan.Type) value { return s.checked(s.knownAs(e, want)) }

func (s *scope) checked(v value) value {
	// Types take a user's attributes and elements to be non-null, but a try must see it when one is not.
	if s.caught && !v.Type().Nullable && isUserData(v.Expr) {
		return v.with(&plan.NotNull{Typed: typed(v.Type()), Value: v.Expr})
	}
	return v.with(required(v.Expr))
}

func isUserData(e plan.Expr) bool {
	switch e := e.(type) {
	case *plan.Index:
		return true
	case *plan.Get:
		return e.Property == nil
	}
	return false
}

func (s *scope) lower(e ir.Expr, n need) value {
	v := s.convert(s.form(e, n), n.want)
	if n.known {
		return s.await(v)
	}
	return v
}

func (s *scope) form(e ir.Expr, n need) value {
	switch e := e.(type) {
	case *ir.Literal:
		return plain(s.literal(e.Value, e.Range))
	case *ir.Template:
		return s.template(e.Parts, n.known)
	case *ir.List:
		return s.list(e, n)
	case *ir.Object:
		if n.want != nil && n.want.SDK != nil && n.want.SDK.Args && !hasComputedKeys(e) {
			return plain(s.arguments(e, n.want.SDK))
		}
		return s.object(e, n)
	case *ir.Ref, *ir.SymbolRef, *ir.Context, *ir.Attr, *ir.Index:
		return s.natural(s.access(e), n.want)
	case *ir.Splat:
		return s.splat(e, n.want)
	case *ir.For:
		return s.loop(e, n.want)
	case *ir.Conditional:
		return s.conditional(e, n.want)
	case *ir.Unary:
		return s.unary(e)
	case *ir.Binary:
		return s.binary(e)
	case *ir.Call:
		return s.call(e, n)
	}
	return plain(s.gap(e.Where(), fmt.Sprintf("an expression of the kind %T cannot stand here", e), byHand))
}

func (s *scope) literal(v cty.Value, at ir.Range) plan.Expr {
	if !v.IsNull() && v.Type() == cty.Number && !fitsDouble(v.AsBigFloat()) {
		return s.gap(at, "this number has more digits than a Pulumi program's numbers hold", "Write it as a string, and convert again.")
	}
	return constant(v)
}

// template joins parts as text. It interpolates outputs where they stand as they are, and otherwise awaits them all.
func (s *scope) template(parts []ir.Expr, known bool) value {
	values := make([]value, len(parts))
	interpolates := false
	for i, part := range parts {
		v := s.expr(part)
		if inner := resolved(v.Type()); !inner.Primitive() || inner.Extreme {
			v = s.convert(v, stringType)
		}
		eventual := v.Type().Kind == plan.Eventual
		known = known || len(v.pending) > 0 || eventual && v.Type().Elem.Nullable
		values[i], interpolates = v, interpolates || eventual
	}
	var result value
	lowered := make([]plan.Expr, len(parts))
	for i, v := range values {
		if known {
			v = s.await(v)
		}
		lowered[i], result = s.checked(v).Expr, result.with(nil, v)
	}
	if interpolates && !known {
		return plain(textOf(outputOf(stringType), lowered))
	}
	return result.with(concatenation(lowered...))
}

// part lowers an item of a list or an object. What it has pending goes to whole only if all will be awaited.
func (s *scope) part(e ir.Expr, n need, whole *value) plan.Expr {
	v := s.lower(e, n)
	if !n.known {
		return v.settle()
	}
	whole.absorb(v)
	return v.Expr
}

func (s *scope) list(e *ir.List, n need) value {
	var whole value
	list, elem := &plan.ListOf{Items: make([]plan.Entry, len(e.Items))}, nothingType
	if n.want != nil && n.want.Kind != plan.Any && !n.want.Sequence() {
		n.want = nil
	}
	for i, item := range e.Items {
		list.Items[i].Value = s.part(item, need{wantedElement(n.want), n.known}, &whole)
		if e.Comments != nil {
			list.Items[i].Comments = e.Comments[i]
		} else if block, ok := item.(*ir.Object); ok && len(block.Items) > 0 {
			list.Items[i].Comments = block.Comments
		}
		elem = join(elem, list.Items[i].Value.Type())
	}
	for i, item := range list.Items {
		list.Items[i].Value = s.conform(plain(item.Value), elem)
	}
	list.T = listOf(elem)
	return whole.with(list)
}

func hasComputedKeys(e *ir.Object) bool {
	return slices.ContainsFunc(e.Items, func(item *ir.Item) bool { return item.Key != nil })
}

func (s *scope) object(e *ir.Object, n need) value {
	var whole value
	computed := hasComputedKeys(e)
	entries := make([]plan.Entry, 0, len(e.Items))
	for _, item := range e.Items {
		next := plan.Entry{Member: plan.Member{Name: item.Name}, Comments: item.Comments, Spaced: item.Spaced}
		var want *plan.Type
		switch {
		case n.want == nil || isForeign(n.want):
		case n.want.Kind == plan.Any || n.want.Kind == plan.Map:
			want = wantedElement(n.want)
		case n.want.Kind == plan.Object && !computed:
			field := n.want.Field(item.Name)
			if field == nil {
				continue // the conversion drops what the type does not declare
			}
			want = field.Type
		}
		if item.Key != nil {
			key := s.operand(item.Key, stringType)
			whole.absorb(key)
			if next.Name, _ = stringOf(key.Expr); next.Name == "" {
				next.Key = key.Expr
			}
		}
		next.Value = s.part(item.Value, need{want, n.known}, &whole)
		entries = append(entries, next)
	}
	return whole.with(s.dictionary(entries))
}

// dictionary makes an object of entries, which may be spread, computed and repeated.
func (s *scope) dictionary(entries []plan.Entry) plan.Expr {
	entries = withoutOverridden(entries)
	var fields []plan.Field
	exact, spreads := true, false
	for _, entry := range entries {
		t := entry.Value.Type()
		switch {
		case entry.Key != nil, entry.Spread && (t.Kind != plan.Object || t.Nullable):
			exact = false
		case entry.Spread:
			spreads = true
			fields = slices.DeleteFunc(fields, func(f plan.Field) bool { return t.Field(f.Name) != nil })
			for _, field := range t.Fields {
				fields = append(fields, plan.Field{Name: field.Name, Type: field.Type})
			}
		default:
			if spreads {
				fields = slices.DeleteFunc(fields, func(f plan.Field) bool { return f.Name == entry.Name })
			}
			fields = append(fields, plan.Field{Name: entry.Name, Type: t})
		}
	}
	if exact && len(fields) > 0 {
		return &plan.ObjectOf{Typed: typed(objectOf(fields)), Entries: entries}
	}
	return s.openDictionary(entries)
}

// openDictionary makes a map of entries whose keys are not all known.
func (s *scope) openDictionary(entries []plan.Entry) plan.Expr {
	elem, places := nothingType, anyType
	for _, e := range entries {
		t := e.Value.Type()
		switch {
		case e.Spread:
			elem = join(elem, elementType(t))
		case e.Key != nil:
			elem, t = join(elem, t), mapOf(t)
		default:
			elem, t = join(elem, t), objectOf([]plan.Field{{Name: e.Name, Type: t}})
		}
		places = joinShadows(places, shadow(t))
	}
	// Data of mixed types keeps note of which keys are eventual, so that the others can still drive a loop.
	mixed := elem.Waits && resolved(elem).Kind == plan.Any
	if mixed {
		elem = anyType
	}
	object := &plan.ObjectOf{Typed: typed(mapOf(elem)), Entries: entries}
	for i, e := range entries {
		want := elem
		if e.Spread {
			want = withNull(object.T, e.Value.Type().Nullable)
		}
		if e.Spread && e.Value.Type().Kind == plan.Any && elem.Kind == plan.Any {
			entries[i].Value = cast(e.Value, want)
		} else {
			entries[i].Value = s.conform(plain(e.Value), want)
		}
	}
	if mixed {
		return &plan.Cast{Typed: typed(places), Value: object}
	}
	return object
}

// withoutOverridden drops the entries that a later one is sure to replace.
func withoutOverridden(entries []plan.Entry) []plan.Entry {
	if len(entries) < 2 {
		return entries
	}
	later := make(map[string]bool, len(entries))
	kept := len(entries)
	for _, e := range slices.Backward(entries) {
		if t := plan.Uncast(e.Value).Type(); e.Spread && t.Kind == plan.Object && !t.Nullable {
			for _, field := range t.Fields {
				later[field.Name] = true
			}
		} else if !e.Spread && e.Key == nil {
			if later[e.Name] {
				continue
			}
			later[e.Name] = true
		}
		kept--
		entries[kept] = e
	}
	return entries[kept:]
}
