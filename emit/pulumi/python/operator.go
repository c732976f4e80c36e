package python

import (
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
	"github.com/stackferry/stackferry/emit/pulumi/python/internal/syntax"
	"github.com/stackferry/stackferry/ir"
)

func (p *printer) nullTest(e *plan.IsNull) *syntax.Expr {
	value := p.data(e.Value)
	test := syntax.Binary(value, "is", none)
	if value.IsLiteral() {
		test = p.helper("equals").Call(value, none)
	}
	if e.Not {
		return syntax.Not(test)
	}
	return test
}

func (p *printer) unary(e *plan.Unary) *syntax.Expr {
	if e.Op == ir.Not {
		return syntax.Not(p.typed(e.Operand))
	}
	return syntax.Negate(p.typed(e.Operand))
}

func (p *printer) binary(e *plan.Binary) *syntax.Expr {
	switch e.Op {
	case ir.Equal:
		return p.equal(plan.Uncast(e.Left), plan.Uncast(e.Right))
	case ir.NotEqual:
		return syntax.Not(p.equal(plan.Uncast(e.Left), plan.Uncast(e.Right)))
	case ir.And, ir.Or:
		left, operator := p.typed(e.Left), map[bool]string{true: "and", false: "or"}[e.Op == ir.And]
		var right *syntax.Expr
		p.assuming(e.Left, e.Op == ir.And, func() { right = p.typed(e.Right) })
		return syntax.Binary(left, operator, right)
	default:
	}
	left, right := p.typed(e.Left), p.typed(e.Right)
	divisor, isFixed := literalOf(e.Right)
	isSafe := isFixed && p.isNatural(e.Right) && divisor.AsBigFloat().Sign() > 0
	switch {
	case e.Op == ir.Divide && !isSafe:
		return p.helper("divide").Call(left, right)
	case e.Op == ir.Modulo && (!isSafe || !p.isNatural(e.Left)):
		return untyped(p.helper("modulo").Call(left, right))
	}
	return syntax.Binary(left, string(e.Op), right)
}

// equal uses "==" where that cannot take a bool for a number, or a set for a list.
func (p *printer) equal(a, b plan.Expr) *syntax.Expr {
	left, right := p.data(a), p.data(b)
	switch first, second := a.Type(), b.Type(); {
	case second.Kind == plan.Bool && right.IsLiteral() && !left.IsLiteral():
		return syntax.Binary(left, "is", right)
	case first.Kind == plan.Bool && left.IsLiteral() && !right.IsLiteral():
		return syntax.Binary(right, "is", left)
	case isNull(a), isNull(b):
	case first.Kind == plan.String, second.Kind == plan.String, first.Primitive() && first.Kind == second.Kind:
		return syntax.Binary(left, "==", right)
	}
	return p.helper("equals").Call(left, right)
}

func (p *printer) conditional(e *plan.Cond, at place) *syntax.Expr {
	if given, ok := e.Test.(*plan.Given); ok && isAtHand(e.Else) {
		if argument, ok := plan.Uncast(e.Then).(*plan.Argument); ok && argument.Port == given.Port && p.assignable(argument.T, e.T) {
			return syntax.Name(p.args+".get").Call(syntax.String(p.ports[given.Port]), p.expr(e.Else, at))
		}
	}
	test := p.typed(e.Test)
	var then, otherwise *syntax.Expr
	p.assuming(e.Test, true, func() { then = p.expr(e.Then, at) })
	p.assuming(e.Test, false, func() { otherwise = p.expr(e.Else, at) })
	first, _ := literalOf(e.Then)
	second, _ := literalOf(e.Else)
	switch {
	case first == cty.True && second == cty.False:
		return test
	case first == cty.False && second == cty.True:
		return syntax.Not(test)
	}
	return untypedIf(then.Untyped && otherwise.Untyped, syntax.Conditional(test, then, otherwise))
}

func (p *printer) orElse(e *plan.Default, at place) *syntax.Expr {
	value := plan.Uncast(e.Value)
	if config, ok := value.(*plan.Config); ok && !config.Loose && config.T.Kind != plan.Eventual && isAtHand(e.Fallback) {
		return p.configValue(config, p.data(e.Fallback))
	}
	read, isVariable := value.(*plan.Read)
	switch {
	case isOnlyFalsyValue(e.Fallback, value.Type()):
		return syntax.Binary(p.expr(e.Value, at), "or", p.expr(e.Fallback, at))
	case isVariable:
		test := &plan.IsNull{Value: read, Not: true}
		return p.conditional(&plan.Cond{Typed: e.Typed, Test: test, Then: &plan.Cast{Typed: e.Typed, Value: read}, Else: e.Fallback}, at)
	case isAtHand(e.Fallback):
		return untyped(p.helper("default").Call(p.data(value), p.data(e.Fallback)))
	}
	return untyped(p.helper("or_else").Call(p.data(value), p.attempt(e.Fallback)))
}

// isOnlyFalsyValue reports whether an expression is the one value of a type, other than null, that "or" passes over.
func isOnlyFalsyValue(e plan.Expr, t *plan.Type) bool {
	switch e := plan.Uncast(e).(type) {
	case *plan.ListOf:
		return t.Kind == plan.List && len(e.Items) == 0
	case *plan.ObjectOf:
		return t.Kind == plan.Map && len(e.Entries) == 0
	case *plan.Literal:
		return t.Kind == plan.String && e.Value.RawEquals(cty.StringVal("")) || t.Kind == plan.Number && e.Value.RawEquals(cty.Zero)
	}
	return false
}

// attempt writes a function that evaluates an expression.
func (p *printer) attempt(e plan.Expr) *syntax.Expr {
	return p.lambda(nil, func() *syntax.Expr { return p.data(e) })
}

// try writes the plainest form that means the same: a test for the one thing that can be missing, a walk along a path, or catching.
func (p *printer) try(e *plan.Try, at place) *syntax.Expr {
	first, rest := e.Args[0], e.Args[len(e.Args)-1]
	if len(e.Args) > 2 {
		rest = &plan.Try{Typed: e.Typed, Args: e.Args[1:]}
	}
	if test := presence(first); test != nil {
		return p.conditional(&plan.Cond{Typed: e.Typed, Test: test, Then: first, Else: rest}, at)
	}
	root, keys := walkOf(first, func(step *plan.Index) bool { return isAtHand(step.Key) })
	if len(keys) > 0 && isAtHand(root) && isAtHand(rest) {
		args := syntax.Items(p.allData(append([]plan.Expr{root}, keys...))...)
		if !isNull(rest) {
			args = append(args, syntax.Keyword("otherwise", p.data(rest)))
		}
		return untyped(p.helper("dig").CallWith(args))
	}
	args := make([]syntax.Item, len(e.Args))
	for i, arg := range e.Args {
		if i == len(args)-1 && isAtHand(arg) {
			args[i] = syntax.Keyword("otherwise", p.data(arg))
		} else {
			args[i].Value = p.attempt(arg)
		}
	}
	return untyped(p.helper("try_").CallWith(args))
}

// presence gives the test of whether a resource, a component or a look-up exists,
// for an expression that reads an attribute of it and so can fail in no other way. Otherwise it gives nil.
func presence(e plan.Expr) plan.Expr {
	get, ok := plan.Uncast(e).(*plan.Get)
	if !ok || get.Property == nil && get.Port == nil {
		return nil
	}
	of := plan.Uncast(get.Of)
	if checked, ok := of.(*plan.NotNull); ok {
		of = plan.Uncast(checked.Value)
	}
	switch of := of.(type) {
	case *plan.Read:
		if of.Type().Nullable {
			return &plan.IsNull{Value: of, Not: true}
		}
	case *plan.Index:
		list, isVariable := of.Of.(*plan.Read)
		if key, _ := literalOf(of.Key); isVariable && list.Type().Kind == plan.List && !of.T.Nullable && key != cty.NilVal && key.RawEquals(cty.Zero) {
			return list // which is true unless it is empty
		}
	}
	return nil
}
