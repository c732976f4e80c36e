package lower

import (
	"slices"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
	"github.com/stackferry/stackferry/ir"
)

// collectionFunction lowers the functions whose types follow from their arguments. Those that only move
// elements about leave outputs and resources in place, so that their results can still drive a loop.
func (s *scope) collectionFunction(e *ir.Call, n need) (value, bool) {
	name := e.Function.Name
	var v value
	switch name {
	case "merge":
		v = s.merge(e, n)
	case "concat":
		v = s.concat(e, n)
	case "lookup":
		v = s.lookupCall(e)
	case "length":
		v = s.top(s.expr(e.Args[0]))
		if t := v.Type(); isForeign(t) || t.Kind == plan.Object {
			v = s.asMap(v)
		} else if t.Primitive() && t.Kind != plan.String {
			v = s.sequence(e.Args[0], need{})
		}
		v = v.with(call(name, wholeType, present(v.Expr)))
	case "keys", "values":
		v = s.mapping(s.expr(e.Args[0]))
		elem := elementType(v.Type())
		v = v.with(moving(name, listOf(map[string]*plan.Type{"keys": stringType, "values": elem}[name]), elem, present(v.Expr)))
	case "element", "slice", "reverse", "chunklist":
		v = s.rearrange(e)
	case "one":
		v = s.sequence(e.Args[0], need{})
		v = v.with(one(required(v.Expr)))
	case "flatten":
		v = s.flatten(e)
	case "zipmap":
		keys, values := s.operand(e.Args[0], listOf(stringType)), s.sequence(e.Args[1], need{})
		elem := elementType(values.Type())
		v = keys.with(moving(name, mapOf(elem), elem, fit(keys.Expr, listOf(stringType)), present(values.Expr)), values)
	case "tolist", "tomap", "toset":
		v = s.toCollection(e)
	case "coalesce", "coalescelist", "distinct", "setunion", "setintersection", "setsubtract", "setproduct", "matchkeys":
		v = s.combine(e)
	case "contains":
		list, item := s.checked(s.sequence(e.Args[0], need{want: anyType, known: true})), s.knownAs(e.Args[1], anyType)
		v = list.with(call(name, boolType, list.Expr, item.Expr), item)
	case "range", "max", "min", "abs":
		v = s.arithmetic(e)
	default:
		return value{}, false
	}
	return v, true
}

// sequence lowers an argument that should be a list, and makes its outside plain.
func (s *scope) sequence(e ir.Expr, n need) value {
	return s.shaped(s.top(s.lower(e, n)), plan.List, "a list")
}

// mapping is sequence for a value that should be a map or an object.
func (s *scope) mapping(v value) value { return s.shaped(s.asMap(v), plan.Map, "a map") }

// shaped makes a failure of a value that cannot be a collection of the given kind.
func (s *scope) shaped(v value, kind plan.Kind, what string) value {
	switch t := v.Type(); {
	case t.Kind == kind || t.Kind == plan.Any || kind == plan.List && t.Sequence():
		return v
	case t.Kind == plan.Nothing:
		return v.with(fit(v.Expr, withNull(holding(kind, nothingType), t.Nullable)))
	}
	return v.with(fit(failure(s.place()+": this value is not "+what), holding(kind, nothingType)))
}

func (s *scope) rearrange(e *ir.Call) value {
	list := s.sequence(e.Args[0], need{})
	elem := elementType(list.Type())
	result := map[string]*plan.Type{"element": elem, "chunklist": listOf(listOf(elem))}[e.Function.Name]
	if result == nil {
		result = listOf(elem)
	}
	lowered := moving(e.Function.Name, result, elem, present(list.Expr))
	for _, arg := range e.Args[1:] {
		position := s.operand(arg, numberType)
		lowered.Args, list = append(lowered.Args, position.Expr), list.with(nil, position)
	}
	return list.with(lowered)
}

// arithmetic lowers the functions that give integers for integers.
func (s *scope) arithmetic(e *ir.Call) value {
	v := s.invokeFunction(e, e.Function, nil)
	lowered, _ := v.Expr.(*plan.Call)
	lowered.T = wholeType
	for _, arg := range lowered.Args {
		t := plan.Uncast(arg).Type()
		if literal, ok := literalOf(arg); ok {
			t = constant(literal).Type()
		}
		if !t.Whole {
			lowered.T = join(lowered.T, map[bool]*plan.Type{true: extremeType, false: numberType}[t.Extreme])
		}
	}
	if e.Function.Name == "range" {
		lowered.T = collectionOf(plan.List, lowered.T)
	}
	return v
}

func (s *scope) merge(e *ir.Call, n need) value {
	if n.want != nil && n.want.Kind != plan.Map && n.want.Kind != plan.Any {
		n.want = nil
	}
	var whole value
	var entries []plan.Entry
	for i, arg := range e.Args {
		if e.Spread && i == len(e.Args)-1 {
			maps := s.sequence(arg, need{known: n.known})
			if elementType(maps.Type()).Kind == plan.Eventual || isForeign(elementType(maps.Type())) {
				maps = s.await(s.convert(maps, anyType))
			}
			elem := elementType(elementType(maps.Type()))
			merged := moving("merge", mapOf(elem), elem, present(s.conform(plain(maps.Expr), listOf(nullable(mapOf(elem))))))
			merged.Spread = true
			if whole = whole.with(nil, maps); i == 0 {
				return whole.with(merged)
			}
			entries = append(entries, plan.Entry{Value: merged, Spread: true})
			continue
		}
		v := s.top(s.lower(arg, n))
		if isForeign(v.Type()) {
			v = s.asMap(v)
		}
		whole = whole.with(nil, v)
		switch literal, isLiteral := plan.Uncast(v.Expr).(*plan.ObjectOf); {
		case isLiteral && v.Type().Kind != plan.Any:
			entries = append(entries, literal.Entries...)
		case isNull(v.Expr):
		case isDictionary(v.Type()) || v.Type().Kind == plan.Any:
			entries = append(entries, plan.Entry{Value: v.Expr, Spread: true})
		case stops(v.Expr):
			return v
		default:
			return plain(failure(s.place() + ": merge takes only maps and objects"))
		}
	}
	return whole.with(s.dictionary(entries))
}

func (s *scope) concat(e *ir.Call, n need) value {
	if n.want != nil && n.want.Kind != plan.List {
		n.want = nil
	}
	if e.Spread {
		return s.combine(e)
	}
	var whole value
	parts := make([]value, len(e.Args))
	joins := joiner{converts: true} // only lists are unified, and a tuple among them keeps every type as it is
	for i, arg := range e.Args {
		parts[i] = s.sequence(arg, n)
		whole, joins.converts = whole.with(nil, parts[i]), joins.converts && parts[i].Type().Collection
	}
	elem := nothingType
	for _, part := range parts {
		elem = joins.join(elem, elementType(part.Type()))
	}
	result := complete(&plan.Type{Kind: plan.List, Elem: elem, Collection: joins.converts})
	list := &plan.ListOf{Typed: typed(result)}
	var args []plan.Expr
	for _, part := range parts {
		arg := part.Expr
		if part.Type().Kind != plan.Any {
			arg = s.conform(plain(present(arg)), listOf(elem))
		}
		if literal, ok := arg.(*plan.ListOf); ok {
			list.Items = append(list.Items, literal.Items...)
		} else {
			list.Items = append(list.Items, plan.Entry{Value: arg, Spread: true})
		}
		args = append(args, arg)
	}
	if slices.ContainsFunc(args, func(arg plan.Expr) bool { return arg.Type().Kind == plan.Any }) {
		return whole.with(moving("concat", result, elem, args...))
	}
	return whole.with(list)
}

func (s *scope) lookupCall(e *ir.Call) value {
	if len(e.Args) == 2 {
		return s.expr(&ir.Index{Range: e.Range, Of: e.Args[0], Key: e.Args[1]})
	}
	return s.lookup(s.expr(e.Args[0]), s.operand(e.Args[1], stringType), plain(s.expr(e.Args[2]).settle()))
}

func (s *scope) lookup(of, key, fallback value) value {
	name, named := stringOf(key.Expr)
	if t := resolved(of.Type()); named && (t.Kind == plan.Object || t.Live && t.Elem == nil) {
		if hasAttribute(t, name) {
			return s.attribute(of, name)
		}
		if t.Partial && s.region != nil {
			s.region.needsAll = true
		}
		return fallback
	}
	of = s.mapping(of)
	t := of.Type()
	elem := elementType(t)
	if named {
		elem = memberType(t, name)
	}
	if t.Collection && !differs(fallback.Type(), resolved(elem)) || t.Collection && resolved(elem).Primitive() {
		fallback = plain(s.convert(fallback, resolved(elem)).settle())
	}
	elem = join(elem, fallback.Type())
	source := present(of.Expr)
	if t.Kind == plan.Map {
		source = s.conform(plain(source), mapOf(elem))
	}
	return of.with(moving("lookup", elem, elem, source, key.Expr, s.conform(fallback, elem)), key)
}

func (s *scope) flatten(e *ir.Call) value {
	list := s.sequence(e.Args[0], need{})
	leaf := leafType(list.Type())
	if inner := resolved(leaf); leaf.Kind == plan.Eventual && !inner.Primitive() && !isDictionary(inner) && !isForeign(inner) || contains(list.Type(), holdsEventualList) {
		list = s.await(list)
		leaf = leafType(list.Type())
	}
	return list.with(moving("flatten", listOf(leaf), leaf, present(list.Expr)))
}

func holdsEventualList(t *plan.Type) bool {
	return t.Sequence() && t.Elem.Kind == plan.Eventual && t.Elem.Elem.Sequence()
}

// leafType gives the type of what is left when lists are taken apart at every depth.
func leafType(t *plan.Type) *plan.Type {
	switch {
	case t.Sequence():
		return leafType(t.Elem)
	case t.Kind == plan.Any && t.Elem != nil:
		return joinShadows(t, leafType(t.Elem))
	}
	return t
}

func setOf(e plan.Expr) plan.Expr {
	elem := elementType(e.Type())
	return moving("toset", withNull(collectionOf(plan.Set, elem), e.Type().Nullable), elem, e)
}

func (s *scope) toCollection(e *ir.Call) value {
	name := e.Function.Name
	kind := map[string]plan.Kind{"tolist": plan.List, "tomap": plan.Map, "toset": plan.Set}[name]
	var v value
	switch kind {
	case plan.Map:
		v = s.top(s.expr(e.Args[0]))
		if t := v.Type(); t.Kind == plan.Object && !isForeign(t) {
			v = s.convert(v, mapOf(resolved(joiner{converts: true}.elements(t))))
		}
		v = s.mapping(v)
	case plan.Set:
		v = s.sequence(e.Args[0], need{want: anyType, known: true})
	default:
		v = s.sequence(e.Args[0], need{})
	}
	from := v.Type()
	elem := elementType(from)
	result := withNull(collectionOf(kind, elem), from.Nullable)
	if from.Kind == kind && (from.Collection || !contains(resolved(elem), isAny)) {
		return v.with(&plan.Cast{Typed: typed(result), Value: v.Expr})
	}
	if from.Kind == plan.Any {
		result = nonNull(result)
	}
	return v.with(moving(name, result, elem, v.Expr))
}

func isAny(t *plan.Type) bool { return t.Kind == plan.Any }

// combine lowers the functions whose arguments are converted to one type.
func (s *scope) combine(e *ir.Call) value {
	name := e.Function.Name
	moves := name == "coalesce" || name == "coalescelist" || name == "concat" || name == "setproduct"
	var whole value
	args := make([]value, len(e.Args))
	common, ordered := nothingType, true
	for i, arg := range e.Args {
		switch {
		case !moves:
			args[i] = s.sequence(arg, need{want: anyType, known: true})
		case name == "coalesce" && !e.Spread:
			args[i] = s.top(s.expr(arg))
		default:
			args[i] = s.sequence(arg, need{})
		}
		t := args[i].Type()
		if e.Spread && i == len(e.Args)-1 {
			if elementType(t).Kind == plan.Eventual {
				args[i] = s.await(args[i])
			}
			t = elementType(args[i].Type())
		}
		whole, ordered = whole.with(nil, args[i]), ordered && t.Kind == plan.List
		switch {
		case name == "coalesce":
			common = unify(common, t)
		case name == "matchkeys" && i > 0:
		case name == "setproduct", name == "coalescelist":
			common = join(common, elementType(t))
		default:
			common = unify(common, elementType(t))
		}
	}
	lowered := moving(name, combinedType(name, common, ordered), common)
	lowered.Spread = e.Spread
	for i, arg := range args {
		want := listOf(common)
		switch {
		case name == "coalesce":
			want, lowered.Element = nullable(common), nonNull(common)
		case name == "coalescelist":
			want = nullable(want)
		case arg.Type().Kind == plan.Set && !e.Spread:
			want = collectionOf(plan.Set, common)
		}
		if e.Spread && i == len(e.Args)-1 {
			want = listOf(want)
		}
		if arg.Type().Kind == plan.Any && want.Kind != plan.String || name == "matchkeys" && i > 0 {
			lowered.Args = append(lowered.Args, arg.Expr)
		} else {
			lowered.Args = append(lowered.Args, s.conform(plain(arg.Expr), want))
		}
	}
	return whole.with(lowered)
}

func combinedType(function string, common *plan.Type, ordered bool) *plan.Type {
	switch function {
	case "coalesce":
		return nonNull(common)
	case "setunion", "setintersection", "setsubtract":
		return collectionOf(plan.Set, common)
	case "setproduct":
		if ordered || common.Waits {
			return collectionOf(plan.List, listOf(common))
		}
		return collectionOf(plan.Set, listOf(common))
	case "distinct", "matchkeys":
		return collectionOf(plan.List, common)
	}
	return listOf(common)
}
