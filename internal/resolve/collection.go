package resolve

import (
	"slices"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/ir"
)

// collection has the functions of arrays and objects, most of which take text too.
func (a operands) collection() ir.Expr {
	switch a.name {
	case "createArray":
		return list(a.args...)
	case "createObject":
		return a.createObject()
	case "concat":
		return a.concat()
	case "range":
		if n, ok := wholeNumber(a.args[0]); ok && n == 0 {
			return apply("range", a.args[1])
		}
		return apply("range", a.args[0], a.folded(a.formula("a + b")))
	case "distinct":
		return a.distinct(a.args[0])
	case "union":
		return a.union()
	case "intersection":
		return a.intersection()
	case "contains":
		return a.contains(a.args[0], a.args[1])
	case "indexOf", "lastIndexOf":
		return a.indexOf()
	case "length", "empty", "array", "first", "last", "take", "skip", "flatten", "shallowMerge", "items", "objectKeys":
		return a.ofOne(a.args[0], a.shapeOf(a.args[0]))
	case "tryGet", "tryIndexFromEnd", "indexFromEnd":
		return a.path()
	}
	return nil
}

func (a operands) createObject() ir.Expr {
	object := &ir.Object{}
	for pair := range slices.Chunk(a.args, 2) {
		if len(pair) < 2 {
			return a.gap(a.at, "createObject is given a key without a value", "")
		}
		if name, ok := ir.TextOf(pair[0]); ok {
			object.Add(name, pair[1])
		} else {
			object.Items = append(object.Items, &ir.Item{Key: pair[0], Value: pair[1]})
		}
	}
	return object
}

// either picks the form for arrays or that for text. Where the kind is not known, the first fails on text.
func (a operands) either(k kind, array, text ir.Expr) ir.Expr {
	switch k {
	case arrayKind:
		return array
	case anyKind:
		return a.shaped(apply("try", array, text), join(a.shapeOf(array), a.shapeOf(text)))
	default:
		return text
	}
}

func (a operands) ofOne(of ir.Expr, known *shape) ir.Expr {
	switch a.name {
	case "length":
		return apply("length", of)
	case "empty":
		_, whole := of.(*ir.Ref) // the kind of a member may be only that of an example
		test, orNull := a.formula("length(a) == 0"), "a == null ? true : b"
		if known.kind == textKind && whole {
			test, orNull = a.formula(`a == ""`), "a == null || b"
		}
		if a.neverNull(of) {
			return test
		}
		return formula(orNull, of, test)
	case "array":
		if known.kind == anyKind {
			return a.shaped(a.formula("try(concat([], a), [a])"), arrayOf(nil))
		}
		return a.either(known.kind, of, list(of))
	case "first", "last":
		return a.end(of, known)
	case "take", "skip":
		count := a.args[1]
		if !a.natural(count) {
			count = a.folded(formula("max(a, 0)", count))
		}
		forms := map[string][2]string{
			"take": {"slice(a, 0, min(b, length(a)))", "substr(a, 0, b)"},
			"skip": {"slice(a, min(b, length(a)), length(a))", "substr(a, b, -1)"},
		}[a.name]
		return a.either(known.kind, a.shaped(formula(forms[0], of, count), arrayOf(known.item())), formula(forms[1], of, count))
	case "flatten":
		return a.shaped(a.formula("concat([], a...)"), arrayOf(known.item().item()))
	case "shallowMerge":
		return a.shaped(a.formula("merge(a...)"), &shape{kind: objectKind, members: opened(known.item(), shapeDepth).members})
	case "items":
		pair := &shape{kind: objectKind, closed: true, members: []member{{"key", typeShape(cty.String)}, {"value", known.item()}}}
		return a.shaped(a.formula("values({for key, value in a : lower(key) => {key = key, value = value}})"), arrayOf(pair))
	}
	return a.shaped(a.formula("values({for key in keys(a) : lower(key) => key})"), arrayOf(typeShape(cty.String)))
}

func (s scope) neverNull(e ir.Expr) bool {
	switch e := s.plain.simplify(e).(type) {
	case *ir.Ref:
		input, ok := e.Target.(*ir.Input)
		return ok && input.NonNull
	case *ir.Literal:
		return !e.Value.IsNull()
	case *ir.Call:
		return !isCall(e, "try", "jsondecode", "tostring")
	case *ir.Template, *ir.List, *ir.Object, *ir.For:
		return true
	}
	return false
}

func (a operands) end(of ir.Expr, known *shape) ir.Expr {
	item, character := a.formula("a[0]"), a.formula("substr(a, 0, 1)")
	if a.name == "last" {
		item, character = a.formula("reverse(a)[0]"), a.formula("substr(a, max(length(a) - 1, 0), 1)")
	}
	a.shaped(item, known.item())
	switch {
	case known.kind == anyKind:
		return a.shaped(apply("try", item, character, ir.Null()), &shape{})
	case known.kind == arrayKind && !isCall(a.plain.simplify(of), "split") && len(known.members) == 0:
		return formula("length(a) > 0 ? b : null", of, item)
	}
	return a.either(known.kind, item, character)
}

func (a operands) path() ir.Expr {
	found, keys := a.args[0], a.args[1:]
	if a.name != "tryGet" {
		keys = slices.Concat([]ir.Expr{a.formula("length(a) - b")}, keys[1:])
	}
	for _, key := range keys {
		found = a.element(found, key)
	}
	if a.name == "indexFromEnd" {
		return found
	}
	return a.shaped(apply("try", found, ir.Null()), a.shapeOf(found))
}

// sharedKind is the kind of the first argument whose kind is known.
func (a operands) sharedKind() kind {
	for _, arg := range a.args {
		if k := a.kindOf(arg); k != anyKind && k != nullKind {
			return k
		}
	}
	return anyKind
}

func (a operands) concat() ir.Expr {
	k := a.sharedKind()
	if k.primitive() || len(a.args) == 0 {
		return a.joined(each(a.args, a.asText))
	}
	if len(a.args) == 1 {
		return a.args[0]
	}
	return a.either(k, a.concatenated(), template(a.args...))
}

func (a operands) concatenated() ir.Expr {
	all := &shape{kind: arrayKind, closed: true}
	for _, arg := range a.args {
		if known := a.shapeOf(arg); all.closed && known.closed && len(all.members) < 100 {
			all.members = append(all.members, known.members...)
		} else {
			all = join(all, arrayOf(known.item()))
		}
	}
	args := a.args
	if !all.item().kind.primitive() && slices.ContainsFunc(args, func(e ir.Expr) bool { return a.shapeOf(e).item().kind == numberKind }) {
		args = append([]ir.Expr{list()}, args...) // among lists alone, Terraform would turn the numbers into text
	}
	return a.shaped(apply("concat", args...), all)
}

func (s scope) contains(container, wanted ir.Expr) ir.Expr {
	inArray := apply("contains", container, wanted)
	if k := s.kindOf(wanted); !k.primitive() && k != anyKind || k == anyKind && !s.shapeOf(container).item().kind.primitive() {
		inArray = formula("contains([for item in concat(a, []) : jsonencode(item)], jsonencode(b))", container, wanted)
	}
	inObject := formula("contains([for key in keys(a) : lower(key)], b)", container, s.lowerCase(wanted))
	inText := apply("strcontains", container, wanted)
	switch s.kindOf(container) {
	case arrayKind:
		return inArray
	case objectKind:
		return inObject
	case textKind:
		return inText
	default:
		return s.shaped(apply("try", inObject, inArray, inText), typeShape(cty.Bool))
	}
}

func (a operands) indexOf() ir.Expr {
	container, wanted := a.args[0], a.args[1]
	index, position := a.bound("index", typeShape(cty.Number))
	symbol, item := a.bound("item", a.shapeOf(container).item())
	places := &ir.For{KeySymbol: index, ValueSymbol: symbol, Collection: container, Value: position, Filter: a.equal(item, wanted)}
	array, text := "concat(a, [-1])[0]", `b == "" ? 0 : strcontains(a, b) ? length(split(b, a)[0]) : -1`
	if a.name == "lastIndexOf" {
		array = "reverse(concat([-1], a))[0]"
		text = `b == "" ? max(length(a) - 1, 0) : strcontains(a, b) ? length(a) - length(b) - length(split(strrev(b), strrev(a))[0]) : -1`
	}
	inText := formula(text, a.lowerCase(container), a.lowerCase(wanted)).(*ir.Conditional)
	inText.Test = reduce(inText.Test)
	return a.shaped(a.either(a.kindOf(container), formula(array, places), reduce(inText)), typeShape(cty.Number))
}

// distinct drops repeated items. Terraform's own would first give all items one type.
func (s scope) distinct(items ir.Expr) ir.Expr {
	item := s.shapeOf(items).item()
	if item.kind.primitive() {
		return s.shaped(apply("distinct", items), arrayOf(item))
	}
	return s.shaped(formula("[for text in distinct([for item in a : jsonencode(item)]) : jsondecode(text)]", items), arrayOf(item))
}

func (a operands) union() ir.Expr {
	k := a.sharedKind()
	if k == arrayKind {
		return a.distinct(a.concatenated())
	}
	merged := a.args[0]
	for _, next := range a.args[1:] {
		merged = a.merged(merged, next)
	}
	if k == anyKind {
		return a.either(k, a.distinct(a.concatenated()), merged)
	}
	return merged
}

// unionDepth is how many levels of objects are merged where neither's members are known.
const unionDepth = 4

// depthOf counts the levels of objects that a value may have, up to a limit.
func depthOf(s *shape, limit int) (depth int) {
	switch {
	case limit == 0 || s.kind != objectKind && s.kind != anyKind:
		return 0
	case !s.closed:
		return limit
	}
	for _, m := range s.members {
		depth = max(depth, depthOf(m.shape, limit-1))
	}
	return depth + 1
}

// merged merges objects and the objects within them. A null does not replace a value.
func (a operands) merged(under, over ir.Expr) ir.Expr {
	lower, upper := a.shapeOf(under), a.shapeOf(over)
	result := mergedShape(lower, upper, shapeDepth)
	const deepest = 8
	depth := min(depthOf(lower, deepest), depthOf(upper, deepest))
	if depth == deepest {
		depth = unionDepth
		a.note(a.at, "union merges the first four levels of objects whose members are not declared", "Check that they share no deeper object.")
	}
	written, _ := a.plain.simplify(over).(*ir.Object)
	if depth == 1 && written != nil && !slices.ContainsFunc(written.Items, func(item *ir.Item) bool { return !a.neverNull(item.Value) }) || lower.empty() {
		return a.shaped(apply("merge", under, over), result)
	}
	return a.shaped(a.mergedTo(depth, under, over), result)
}

func (a operands) mergedTo(depth int, under, over ir.Expr) ir.Expr {
	symbol, key := a.bound("key", typeShape(cty.String))
	value := formula("a[b]", over, key)
	filter := formula("a != null || !contains(keys(b), c)", value, under, key)
	if depth > 1 {
		value = apply("try", a.mergedTo(depth-1, formula("a[b]", under, key), value), value)
	}
	return apply("merge", under, &ir.For{Kind: ir.ForMap, ValueSymbol: symbol, Collection: apply("keys", over), Key: key, Value: value, Filter: filter})
}

func mergedShape(under, over *shape, depth int) *shape {
	merged := &shape{kind: objectKind, members: slices.Clone(under.members), closed: under.closed && over.closed}
	for _, m := range over.members {
		switch i := slices.IndexFunc(merged.members, func(other member) bool { return other.name == m.name }); {
		case i < 0:
			merged.members = append(merged.members, m)
		case m.kind == objectKind && merged.members[i].kind == objectKind && depth > 0:
			merged.members[i].shape = mergedShape(merged.members[i].shape, m.shape, depth-1)
		default:
			merged.members[i].shape = join(merged.members[i].shape, m.shape)
		}
	}
	return merged
}

func (a operands) intersection() ir.Expr {
	items, members := a.args[0], a.args[0]
	for _, other := range a.args[1:] {
		symbol, item := a.bound("item", a.shapeOf(items).item())
		others := a.shaped(apply("concat", other, list()), arrayOf(a.shapeOf(other).item()))
		items = &ir.For{ValueSymbol: symbol, Collection: items, Value: item, Filter: a.contains(others, item)}
		members = formula("{for key, value in a : key => value if try(jsonencode(b[key]) == jsonencode(value), false)}", members, other)
	}
	if a.sharedKind() == anyKind {
		return a.choose(a.formula("can(keys(a))"), members, a.distinct(items))
	}
	return a.either(a.sharedKind(), a.distinct(items), members)
}
