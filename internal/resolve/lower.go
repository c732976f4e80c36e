package resolve

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/azure"
	"github.com/stackferry/stackferry/ir"
)

// The limits that keep a small template from growing without end.
const (
	maxSteps          = 200_000
	maxExpressionSize = 20_000
	maxFunctionDepth  = 32
)

// scope is where an expression stands.
type scope struct {
	*module
	// owner is the resource or deployment that the expression belongs to, or nil.
	owner *unit
	// bindings have what the template's symbols stand for.
	bindings map[*ir.Symbol]ir.Expr
	// frames are the loops and conditions around the expression, the outermost first.
	frames []frame
	depth  int
	// inDefault is set in the default of a parameter, where it records that there can be none.
	inDefault *bool
}

// frame is a condition if it has a test, and else a loop.
type frame struct {
	test ir.Expr
	loop *ir.For
}

func (s scope) within(f frame) scope {
	s.frames = append(slices.Clip(s.frames), f)
	return s
}

func (s scope) binding(symbol *ir.Symbol, value ir.Expr) scope {
	outer := s.bindings
	s.bindings = map[*ir.Symbol]ir.Expr{}
	maps.Copy(s.bindings, outer)
	s.bindings[symbol] = value
	return s
}

// lower gives the expression with the common meaning that has the value of one of ARM's. A nil one stays nil.
func (s scope) lower(e ir.Expr) ir.Expr {
	switch e := e.(type) {
	case *ir.List, *ir.Object:
		return ir.RewriteWithin(e, s.lower)
	case *ir.Ref:
		return s.read(e.Target)
	case *ir.SymbolRef:
		return s.bindings[e.Symbol]
	case *ir.Attr:
		return s.access(e.Range, e.Of, ir.Text(e.Name))
	case *ir.Index:
		return s.access(e.Range, e.Of, s.lower(e.Key))
	case *ir.For:
		symbol, index := s.bound("index", typeShape(cty.Number))
		loop := &ir.For{Range: e.Range, ValueSymbol: symbol, Collection: s.lower(e.Collection)}
		loop.Value = s.binding(e.ValueSymbol, index).within(frame{loop: loop}).lower(e.Value)
		return loop
	case *ir.Call:
		return s.call(e)
	}
	return e
}

// expansionSteps is the cost of a step that can multiply the work: a call of the template's own function, or a level of JSON.
const expansionSteps = 20

// spend reports false, after a gap, once the work is over its limit.
func (m *module) spend(steps int) bool {
	if m.steps += steps; m.steps > maxSteps {
		m.gap(m.modules[0].madeUp().Range, "the template takes too much work to convert", "Split it, or call its functions less often.")
	}
	return m.steps <= maxSteps
}

func (s scope) call(c *ir.Call) ir.Expr {
	if !s.spend(1) {
		return ir.Null()
	}
	lowered := s.operation(c)
	if s.sizeOf(lowered) <= maxExpressionSize {
		return s.folded(lowered)
	}
	return s.gap(c.Range, "the expression would be too long once it is converted", "Give its parts names, as variables.")
}

// folded computes what reads nothing, unless that would lose the order of an object's members or make a long list.
func (s scope) folded(e ir.Expr) ir.Expr {
	switch e.(type) {
	case *ir.Literal, *ir.List, *ir.Object:
		return e
	}
	if isCall(e, "range") || s.sizeOf(e) < 40 && !s.kindOf(e).primitive() || !isSmallAndClosed(e) {
		return e
	}
	value, ok := ir.Fold(e)
	if !ok {
		return e
	}
	return s.ordered(ir.Constant(value), s.shapeOf(e))
}

// ordered puts the members of the objects in a constant into the order that its shape has.
func (s scope) ordered(e ir.Expr, like *shape) ir.Expr {
	switch e := e.(type) {
	case *ir.List:
		return ir.RewriteWithin(e, func(item ir.Expr) ir.Expr { return s.ordered(item, like.item()) })
	case *ir.Object:
		place := func(item *ir.Item) uint { // what the shape lacks goes last
			return uint(slices.IndexFunc(like.members, func(m member) bool { return m.name == item.Name }))
		}
		slices.SortStableFunc(e.Items, func(a, b *ir.Item) int { return cmp.Compare(place(a), place(b)) })
		for _, item := range e.Items {
			m, _ := like.find(item.Name)
			item.Value = s.ordered(item.Value, m.shape)
		}
	}
	return e
}

func (s scope) operation(c *ir.Call) ir.Expr {
	if user := c.Function.User; user != nil {
		if s.depth++; s.depth > maxFunctionDepth {
			return s.gap(c.Range, "the function "+user.Name+" calls itself", "")
		}
		s.spend(expansionSteps)
		inner := s
		for i, param := range user.Params {
			inner = inner.binding(param, s.declaredAs(s.lower(c.Args[i]), user.ParamSchemas[i]))
		}
		return s.declaredAs(inner.lower(user.Body), user.ResultSchema)
	}
	name := c.Function.ARMName()
	if members := s.contextOf(c); members != nil {
		return s.wholeContext(c, members)
	}
	if form := s.specialForm(name, c); form != nil {
		return form
	}
	if c.Function.IsAction() {
		return s.action(c)
	}
	a := operands{scope: s, at: c.Range, name: name, args: each(c.Args, s.lower)}
	for _, family := range []func() ir.Expr{a.logic, a.text, a.collection, a.dates, a.network, a.identifier} {
		if e := family(); e != nil {
			return e
		}
	}
	return s.gap(c.Range, "the function "+name+" has no counterpart outside a deployment", "Pass its result in as a parameter.")
}

// declaredAs takes the shape of a value from its declaration, where nothing else tells.
func (s scope) declaredAs(e ir.Expr, declared *ir.Object) ir.Expr {
	if s.kindOf(e) == anyKind {
		s.shaped(e, declaredShape(azure.SchemaOf(s.source, declared), shapeDepth))
	}
	return e
}

// specialForm lowers a call that does not simply evaluate all its arguments. It returns nil for any other.
func (s scope) specialForm(name string, c *ir.Call) ir.Expr {
	switch name {
	case "if":
		test := s.lower(c.Args[0])
		if constant, ok := test.(*ir.Literal); ok && constant.Value.RawEquals(cty.True) {
			return s.lower(c.Args[1])
		} else if ok && constant.Value.RawEquals(cty.False) {
			return s.lower(c.Args[2])
		}
		return s.choose(test, s.within(frame{test: test}).lower(c.Args[1]), s.within(frame{test: negated(test)}).lower(c.Args[2]))
	case "and", "or":
		return s.junction(name == "and", c.Args)
	case "parameters", "variables":
		return s.computedName(c)
	case "reference":
		return s.reference(c)
	case "references":
		return s.references(c)
	case "filter", "map", "mapValues", "groupBy", "toObject", "reduce", "sort":
		return s.higherOrder(name, c)
	}
	return nil
}

// junction is lazy. Before Terraform 1.12 its operators are not, so what may fail goes in a branch.
func (s scope) junction(all bool, args []ir.Expr) ir.Expr {
	left := s.lower(args[0])
	for _, arg := range args[1:] {
		test, op := left, ir.And
		if !all {
			test, op = negated(left), ir.Or
		}
		switch right := s.within(frame{test: test}).lower(arg); {
		case !MayFail(right):
			left = binary(op, left, right)
		case all:
			left = formula("a ? b : false", left, right)
		default:
			left = formula("a ? true : b", left, right)
		}
	}
	return s.shaped(left, typeShape(cty.Bool))
}

// MayFail reports whether an expression can fail on some values, so that it matters whether it is evaluated.
func MayFail(e ir.Expr) bool {
	return reads(e, func(e ir.Expr) bool {
		switch e := e.(type) {
		case *ir.Ref:
			input, ok := e.Target.(*ir.Input)
			return ok && !input.NonNull
		case *ir.Binary:
			return e.Op == ir.Divide || e.Op == ir.Modulo
		case *ir.Call:
			return !isCall(e, "lower", "upper", "tostring")
		case *ir.Attr, *ir.Index, *ir.For:
			return true
		}
		return false
	})
}

// computedName reads a parameter or variable whose name is computed, from among those that it can be.
func (s scope) computedName(c *ir.Call) ir.Expr {
	name := s.lower(c.Args[0])
	wanted, choices := s.pattern(name), &ir.Object{}
	for _, d := range s.source.Declarations {
		kind, spelled, _ := strings.Cut(d.Address(), ".")
		isOfKind := kind == map[string]string{"parameters": "var", "variables": "local"}[c.Function.ARMName()]
		if spelled = strings.ToLower(spelled); isOfKind && mayEqual(wanted, spelled) && !s.needsUnfinished(d, map[ir.Declaration]bool{}) {
			choices.Add(spelled, s.read(d))
		}
	}
	return reduceIndex(&ir.Index{Of: choices, Key: s.lowerCase(name)})
}

// needsUnfinished reports whether a parameter or variable reads one that is being lowered, which then cannot mean it.
func (s scope) needsUnfinished(d ir.Declaration, seen map[ir.Declaration]bool) bool {
	if seen[d] {
		return false
	}
	seen[d] = true
	return s.reading[d] || slices.ContainsFunc(ir.References(d), func(read ir.Declaration) bool { return s.needsUnfinished(read, seen) })
}

func (s scope) lowerCase(e ir.Expr) ir.Expr {
	if text, ok := ir.TextOf(e); ok {
		return ir.Text(strings.ToLower(text))
	}
	if isCall(e, "lower") {
		return e
	}
	return apply("lower", e)
}

func (s scope) access(at ir.Range, of, key ir.Expr) ir.Expr {
	name, named := ir.TextOf(key)
	if members := s.contextOf(of); members != nil && named {
		return s.contextMember(at, of.(*ir.Call), members, name)
	}
	return s.element(s.lower(of), key)
}

// element reads a member or an item, whatever the letter case of the key, as far as the members are known.
func (s scope) element(of, key ir.Expr) ir.Expr {
	known := s.shapeOf(of)
	if name, ok := ir.TextOf(key); ok {
		m, _ := known.find(name)
		return reduce(attr(of, m.name))
	}
	for _, choice := range s.likelyTexts(key) {
		if m, found := known.find(choice); found && m.name != choice {
			return s.shaped(formula("{for key, value in a : lower(key) => value}[lower(b)]", of, key), known.item())
		}
	}
	if _, isLoop := of.(*ir.For); isLoop {
		return &ir.Index{Of: of, Key: key}
	}
	return reduceIndex(&ir.Index{Of: of, Key: key})
}

// likelyTexts lists the values that text has by default, or that its parameter allows.
func (s scope) likelyTexts(e ir.Expr) (texts []string) {
	choices := []ir.Expr{s.defaults.simplify(e)}
	if input, ok := ir.TargetOf(s.plain.simplify(e)).(*ir.Input); ok {
		choices = append(choices, s.allowed[input]...)
	}
	for _, choice := range choices {
		if text, ok := ir.TextOf(choice); ok {
			texts = append(texts, text)
		}
	}
	return texts
}

// operands are the lowered arguments of a call. Each family of functions returns nil for a name that is not its own.
type operands struct {
	scope
	at   ir.Range
	name string
	args []ir.Expr
}

func (a operands) formula(text string) ir.Expr { return formula(text, a.args...) }

// constant gives an argument that has to be known at conversion time.
func (a operands) constant(i int) (string, bool) { return ir.TextOf(a.plain.simplify(a.args[i])) }

func (a operands) needsConstant(what string) ir.Expr {
	return a.gap(a.at, "the "+what+" of "+a.name+" is not known at conversion time", "Write it as plain text.")
}
