package lift

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"github.com/hashicorp/hcl/v2/ext/typeexpr"
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/ir"
)

// maxSteps keeps a small program from growing without end, as it may where locals have to be written out.
const maxSteps = 2_000_000

// scope is where an expression of the source stands.
type scope struct {
	*module
	at    ir.Range
	bound map[*ir.Symbol]*binding
	// index is what count.index gives, and each what each.value gives, with each.key as its key.
	index ir.Expr
	each  *binding
}

// binding is what a symbol stands for: a value, or an instance of a resource or module.
type binding struct {
	value, key ir.Expr
	valueType  cty.Type
	instance   *instance
}

func (s scope) binding(symbol *ir.Symbol, value ir.Expr, valueType cty.Type) scope {
	outer := s.bound
	s.bound = map[*ir.Symbol]*binding{}
	maps.Copy(s.bound, outer)
	s.bound[symbol] = &binding{value: value, valueType: valueType}
	return s
}

// gap returns what stands in for the expression that could not be converted.
func (s scope) gap(summary, advice string) ir.Expr {
	s.report(ir.SeverityGap, s.at, summary, advice)
	return ir.Text("not converted")
}

func (s scope) spent() bool {
	if s.steps++; s.steps == maxSteps {
		s.gap("the program takes too much work to convert", "Split it.")
	}
	return s.steps >= maxSteps
}

func arm(name string, args ...ir.Expr) ir.Expr {
	return &ir.Call{Function: ir.ARMFunction(name), Args: args}
}

func attr(of ir.Expr, names ...string) ir.Expr {
	for _, name := range names {
		of = &ir.Attr{Of: of, Name: name}
	}
	return of
}

func each[T, U any](items []T, change func(T) U) []U {
	changed := make([]U, len(items))
	for i, item := range items {
		changed[i] = change(item)
	}
	return changed
}

// argumentsOf returns nil unless e is a call of the function.
func argumentsOf(e ir.Expr, name string) []ir.Expr {
	if c, ok := e.(*ir.Call); ok && c.Function.Name == name && !c.Spread {
		return c.Args
	}
	return nil
}

func isNull(e ir.Expr) bool {
	literal, ok := e.(*ir.Literal)
	return ok && literal.Value.IsNull()
}

// lambda makes a function of one value. Its name differs from those of all others.
func (s scope) lambda(name string, body func(ir.Expr) ir.Expr) ir.Expr {
	read := &ir.SymbolRef{Symbol: &ir.Symbol{Name: s.localNames.Claim(name)}}
	defer delete(s.localNames, read.Symbol.Name)
	return arm("lambda", read, body(read))
}

// lift gives ARM's expression for one with the common meaning. A nil one stays nil.
func (s scope) lift(e ir.Expr) ir.Expr {
	if e == nil {
		return nil
	}
	if e.Where().File != "" {
		s.at = e.Where()
	}
	if s.spent() {
		return ir.Null()
	}
	before := len(s.diagnostics)
	lifted := s.liftNode(e)
	if slices.ContainsFunc(s.diagnostics[before:], func(d ir.Diagnostic) bool { return d.Severity == ir.SeverityGap }) {
		if value, ok := s.constant(e); ok {
			s.diagnostics = s.diagnostics[:before]
			return ir.Constant(value)
		}
	}
	return lifted
}

// constant computes what reads nothing but locals.
func (s scope) constant(e ir.Expr) (cty.Value, bool) {
	return ir.Fold(s.inlined(e))
}

func (s scope) inlined(e ir.Expr) ir.Expr {
	return ir.Rewrite(e, func(e ir.Expr) ir.Expr {
		if local := localOf(e); local != nil && !s.spent() {
			return s.inlined(local.Value)
		}
		return nil
	})
}

func localOf(e ir.Expr) *ir.Local {
	if read, ok := e.(*ir.Ref); ok {
		local, _ := read.Target.(*ir.Local)
		return local
	}
	return nil
}

func (s scope) liftNode(e ir.Expr) ir.Expr {
	if read := s.resourceRead(e); read != nil {
		return read
	}
	switch e := e.(type) {
	case *ir.Literal:
		return e
	case *ir.List:
		return &ir.List{Items: each(e.Items, s.lift)}
	case *ir.Object:
		return s.object(e, s.lift)
	case *ir.Template:
		return joined(each(e.Parts, s.text))
	case *ir.Ref:
		return s.read(e.Target)
	case *ir.SymbolRef:
		if value := s.bound[e.Symbol].value; value != nil {
			return value
		}
		return s.wholeResource()
	case *ir.Context:
		return s.context(e.Kind)
	case *ir.Attr:
		return attr(s.lift(e.Of), e.Name)
	case *ir.Index:
		return &ir.Index{Of: s.lift(e.Of), Key: s.as(map[kind]kind{mapKind: textKind, listKind: numberKind}[s.kindOf(e.Of)], e.Key)}
	case *ir.Splat:
		return s.loop(&ir.For{ValueSymbol: e.Element, Collection: e.Of, Value: e.Each})
	case *ir.For:
		return s.loop(e)
	case *ir.Conditional:
		k := s.kindOf(e)
		if e.Loose {
			k = anyKind
		}
		return arm("if", s.as(boolKind, e.Test), s.as(k, e.Then), s.as(k, e.Else))
	case *ir.Unary:
		if e.Op == ir.Not {
			return arm("not", s.as(boolKind, e.Operand))
		}
		return arm("sub", ir.Number(0), s.as(numberKind, e.Operand))
	case *ir.Binary:
		return s.binary(e)
	case *ir.Call:
		return s.call(e)
	}
	return s.gap("a template has no such expression", "")
}

func (s scope) wholeResource() ir.Expr {
	return s.gap("a template cannot read a resource or module as a whole", "Read its id, its name or a part of its output.")
}

func (s scope) context(k ir.ContextKind) ir.Expr {
	switch {
	case k == ir.CountIndex && s.index != nil:
		return s.index
	case k == ir.EachKey && s.each != nil:
		return s.each.key
	case k == ir.EachValue && s.each != nil && s.each.value != nil:
		return s.each.value
	}
	return s.gap("a template has nothing like "+string(k), "Pass it in as a variable.")
}

func (s scope) object(o *ir.Object, lift func(ir.Expr) ir.Expr) *ir.Object {
	lifted := &ir.Object{}
	for _, item := range o.Items {
		lifted.Items = append(lifted.Items, &ir.Item{Name: item.Name, Key: s.as(textKind, item.Key), Value: lift(item.Value)})
	}
	return lifted
}

// liftCopying lifts a value in a place where a loop can be a copy loop, which may read resources as a lambda may not.
func (s scope) liftCopying(e ir.Expr) ir.Expr {
	switch e := e.(type) {
	case *ir.Object:
		return s.object(e, s.liftCopying)
	case *ir.Splat:
		return s.liftCopying(&ir.For{ValueSymbol: e.Element, Collection: e.Of, Value: e.Each})
	case *ir.For:
		if e.Kind == ir.ForList && e.Filter == nil {
			symbol, items := &ir.Symbol{Name: s.localNames.Claim("index")}, s.sequence(e.Collection)
			if items.keys != nil {
				s.noteOrder()
			}
			value := s.visiting(e, items.at(&ir.SymbolRef{Symbol: symbol})).lift(e.Value)
			return &ir.For{ValueSymbol: symbol, Collection: arm("range", ir.Number(0), items.length), Value: value}
		}
	}
	return s.lift(e)
}

// as lifts a value with the conversion that Terraform makes by itself.
func (s scope) as(want kind, e ir.Expr) ir.Expr {
	lifted := s.lift(e)
	if e == nil {
		return nil
	}
	switch have := s.kindOf(e); {
	case want == textKind && have == numberKind:
		return arm("string", lifted)
	case want == textKind && have == boolKind:
		return arm("toLower", arm("string", lifted))
	case want == numberKind && have == textKind:
		return arm("int", lifted)
	case want == boolKind && have == textKind:
		return arm("bool", lifted)
	}
	return lifted
}

// text lifts a part of text, which may stay a number.
func (s scope) text(e ir.Expr) ir.Expr {
	if s.kindOf(e) == numberKind {
		return s.lift(e)
	}
	return s.as(textKind, e)
}

func joined(parts []ir.Expr) ir.Expr {
	var flat []ir.Expr
	for _, part := range parts {
		if inner := argumentsOf(part, ir.ARMPrefix+"concat"); inner != nil {
			flat = append(flat, inner...)
		} else {
			flat = append(flat, part)
		}
	}
	if len(flat) == 0 {
		return ir.Text("")
	}
	return arm("concat", flat...)
}

// read gives a local as a variable. One that reads a resource is written out, since a variable may not.
func (s scope) read(d ir.Declaration) ir.Expr {
	if value := s.values[d]; value != nil {
		return value
	}
	local, ok := d.(*ir.Local)
	if !ok {
		return s.wholeResource()
	}
	before := len(s.diagnostics)
	value := scope{module: s.module, at: local.Range}.liftCopying(local.Value)
	if len(s.diagnostics) > before || isLate(value) {
		return value
	}
	variable := &ir.Local{Node: ir.Node{Range: local.Range}, Name: s.localNames.Claim(local.Name), Value: value}
	s.declare(variable)
	s.values[d] = &ir.Ref{Target: variable}
	return s.values[d]
}

// isLate reports whether an expression of ARM's is known only during a deployment.
func isLate(e ir.Expr) (late bool) {
	ir.Walk(e, func(e ir.Expr) bool {
		c, ok := e.(*ir.Call)
		late = late || ok && (c.Function.IsAction() || c.Function.ARMName() == "reference")
		return !late
	})
	return late
}

func (s scope) binary(e *ir.Binary) ir.Expr {
	switch e.Op {
	case ir.Equal:
		return s.equal(e.Left, e.Right)
	case ir.NotEqual:
		return arm("not", s.equal(e.Left, e.Right))
	case ir.And, ir.Or:
		return arm(map[ir.Operator]string{ir.And: "and", ir.Or: "or"}[e.Op], s.as(boolKind, e.Left), s.as(boolKind, e.Right))
	case ir.Divide:
		// What is left after taking the remainder divides evenly.
		if whole, ok := e.Left.(*ir.Binary); ok && whole.Op == ir.Subtract && s.key(whole.Right) == s.key(&ir.Binary{Op: ir.Modulo, Left: whole.Left, Right: e.Right}) {
			return arm("div", s.as(numberKind, whole.Left), s.as(numberKind, e.Right))
		}
		return s.gap("a template divides only whole numbers", "Put floor or ceil around the division.")
	default:
		names := map[ir.Operator]string{
			ir.Add: "add", ir.Subtract: "sub", ir.Multiply: "mul", ir.Modulo: "mod",
			ir.Less: "less", ir.LessOrEqual: "lessOrEquals", ir.Greater: "greater", ir.GreaterOrEqual: "greaterOrEquals",
		}
		return arm(names[e.Op], s.as(numberKind, e.Left), s.as(numberKind, e.Right))
	}
}

func (s scope) equal(left, right ir.Expr) ir.Expr {
	if a, b := argumentsOf(left, "jsonencode"), argumentsOf(right, "jsonencode"); a != nil && b != nil {
		left, right = a[0], b[0]
	}
	return arm("equals", s.lift(left), s.lift(right))
}

// sequence is a collection as a template goes through it: by index.
type sequence struct {
	length ir.Expr
	at     func(index ir.Expr) *binding
	// keys lists the keys of a map or set. It is nil for a list.
	keys ir.Expr
}

func (s scope) sequence(e ir.Expr) sequence {
	if read, ok := e.(*ir.Ref); ok && repetitionOf(read.Target).Repeated() {
		return s.instances(read.Target)
	}
	if bounds := argumentsOf(e, "range"); len(bounds) == 1 {
		return sequence{length: s.as(numberKind, bounds[0]), at: func(i ir.Expr) *binding { return &binding{value: i, key: i, valueType: cty.Number} }}
	}
	items, t := s.lift(e), s.typeOf(e)
	all := sequence{length: arm("length", items)}
	switch kindOfType(t) {
	case mapKind:
		all.keys = s.sorted(arm("objectKeys", items))
	case setKind:
		all.keys = items
	case anyKind:
		s.gap("it cannot be told whether the loop goes through a list or a map", "Give the variable a type, or put tolist or tomap around the value.")
	default:
	}
	all.at = func(i ir.Expr) *binding {
		b := &binding{key: i, valueType: elementOf(t)}
		if all.keys != nil {
			b.key = &ir.Index{Of: all.keys, Key: i}
		}
		if b.value = (&ir.Index{Of: items, Key: b.key}); t.IsSetType() {
			b.value = b.key
		}
		return b
	}
	return all
}

// sorted puts texts in order. Azure's order is that of a dictionary, so it differs where capitals and small letters are mixed.
func (s scope) sorted(texts ir.Expr) ir.Expr {
	if argumentsOf(texts, ir.ARMPrefix+"objectKeys") != nil {
		return texts
	}
	a, b := &ir.SymbolRef{Symbol: &ir.Symbol{Name: "left"}}, &ir.SymbolRef{Symbol: &ir.Symbol{Name: "right"}}
	return arm("sort", texts, arm("lambda", a, b, arm("less", a, b)))
}

func (s scope) asSet(items ir.Expr, sortable bool) ir.Expr {
	if items = arm("union", items, &ir.List{}); sortable {
		return s.sorted(items)
	}
	return items
}

// visiting is the scope of a loop's body for one element.
func (s scope) visiting(loop *ir.For, element *binding) scope {
	keyType := cty.Number
	if k := s.kindOf(loop.Collection); k == mapKind || k == setKind {
		keyType = cty.String
	}
	s = s.binding(loop.KeySymbol, element.key, keyType).binding(loop.ValueSymbol, nil, cty.NilType)
	s.bound[loop.ValueSymbol] = element
	return s
}

func (s scope) loop(e *ir.For) ir.Expr {
	items := s.sequence(e.Collection)
	if items.keys != nil && e.Kind != ir.ForMap {
		s.noteOrder()
	}
	over, element := arm("range", ir.Number(0), items.length), items.at
	if direct := items.at(ir.Number(0)); e.KeySymbol == nil && direct.instance == nil && items.keys == nil && argumentsOf(e.Collection, "range") == nil {
		over, element = s.lift(e.Collection), func(item ir.Expr) *binding { return &binding{value: item, valueType: direct.valueType} }
	}
	function := func(body func(scope) ir.Expr) ir.Expr {
		return s.lambda(cmp.Or(e.ValueSymbol.Name, "item"), func(item ir.Expr) ir.Expr {
			value := body(s.visiting(e, element(item)))
			if isLate(value) {
				return s.gap("a template cannot read a resource inside this loop", "Make the loop the whole value of an output or of a property in a body, with no condition.")
			}
			return value
		})
	}
	if e.Filter != nil {
		over = arm("filter", over, function(func(s scope) ir.Expr { return s.as(boolKind, e.Filter) }))
	}
	if e.Kind == ir.ForText {
		return arm("join", arm("map", over, function(func(s scope) ir.Expr { return s.text(e.Value) })), ir.Text(""))
	}
	values := function(func(s scope) ir.Expr { return s.lift(e.Value) })
	if e.Kind == ir.ForList {
		return arm("map", over, values)
	}
	keys := function(func(s scope) ir.Expr { return s.as(textKind, e.Key) })
	return arm(map[ir.ForKind]string{ir.ForMap: "toObject", ir.ForGroups: "groupBy"}[e.Kind], over, keys, values)
}

func hasOptional(t cty.Type) bool { return !t.Equals(t.WithoutOptionalAttributesDeep()) }

// withDefaults fills in the optional attributes of a value, as its type would.
func (s scope) withDefaults(value ir.Expr, t cty.Type, defaults *typeexpr.Defaults) ir.Expr {
	if !hasOptional(t) {
		return value
	}
	defaults = cmp.Or(defaults, &typeexpr.Defaults{})
	var filled ir.Expr
	switch {
	case t.IsCollectionType():
		function := map[bool]string{true: "mapValues", false: "map"}[t.IsMapType()]
		filled = arm(function, value, s.lambda("item", func(item ir.Expr) ir.Expr { return s.withDefaults(item, t.ElementType(), defaults.Children[""]) }))
	case t.IsTupleType():
		items := &ir.List{}
		for i, item := range t.TupleElementTypes() {
			items.Items = append(items.Items, s.withDefaults(&ir.Index{Of: value, Key: ir.Number(i)}, item, defaults.Children[strconv.Itoa(i)]))
		}
		filled = items
	default:
		object := &ir.Object{}
		for _, name := range slices.Sorted(maps.Keys(t.AttributeTypes())) {
			member := arm("tryGet", value, ir.Text(name))
			if fallback, ok := defaults.DefaultValues[name]; ok {
				member = arm("coalesce", member, ir.Constant(fallback))
			}
			object.Add(name, s.withDefaults(member, t.AttributeType(name), defaults.Children[name]))
		}
		filled = object
	}
	return arm("if", arm("equals", value, ir.Null()), ir.Null(), filled)
}
