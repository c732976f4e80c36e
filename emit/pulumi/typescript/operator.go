package typescript

import (
	"slices"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
	"github.com/stackferry/stackferry/ir"
)

// A fact is how a test has narrowed the type of a path.
type fact struct {
	path plan.Path
	// present is set where it is not null. Otherwise it is known to equal a literal.
	present bool
}

// narrowable gives the path of an expression that TypeScript narrows: a variable, or attributes of one.
func narrowable(e plan.Expr) (plan.Path, bool) {
	for part := plan.Uncast(e); ; {
		switch step := part.(type) {
		case *plan.Read, *plan.Argument:
			return plan.PathOf(e)
		case *plan.Get:
			if step.Of.Type().Kind == plan.Eventual {
				return plan.Path{}, false
			}
			part = plan.Uncast(step.Of)
		default:
			return plan.Path{}, false
		}
	}
}

// assuming writes content where a test is known to have the given outcome.
func (p *printer) assuming(test plan.Expr, outcome bool, content func()) {
	outer := p.facts
	p.facts = learn(slices.Clip(outer), test, outcome, true)
	content()
	p.facts = outer
}

// learn adds what follows from a test's outcome. sure is false where the test is only one of several that may have decided.
func learn(facts []fact, test plan.Expr, outcome, sure bool) []fact {
	switch test := plan.Uncast(test).(type) {
	case *plan.IsNull:
		if path, ok := narrowable(test.Value); ok && sure && test.Not == outcome {
			return append(facts, fact{path, true})
		}
	case *plan.Unary:
		return learn(facts, test.Operand, !outcome, sure)
	case *plan.Binary:
		if test.Op == ir.And || test.Op == ir.Or {
			sure = sure && outcome == (test.Op == ir.And)
			return learn(learn(facts, test.Left, outcome, sure), test.Right, outcome, sure)
		}
		for _, operand := range []plan.Expr{test.Left, test.Right} {
			if path, ok := narrowable(operand); ok && (test.Op == ir.Equal && outcome || test.Op == ir.NotEqual && !outcome) {
				facts = append(facts, fact{path, false})
			}
		}
	}
	return facts
}

func (p *printer) knows(e plan.Expr, present bool) bool {
	if len(p.facts) == 0 {
		return false
	}
	path, ok := narrowable(e)
	return ok && slices.Contains(p.facts, fact{path, present})
}

func (p *printer) isPresent(e plan.Expr) bool { return p.knows(e, true) }

func (p *printer) conditional(e *plan.Cond, within precedence) {
	if test, ok := e.Test.(*plan.IsNull); ok && test.Not && isNull(e.Else) {
		if get, ok := plan.Uncast(e.Then).(*plan.Get); ok && plan.SamePath(get.Of, test.Value) && assignable(get.T, e.T) {
			p.expr(test.Value, postfix)
			p.step(get, "?.")
			p.Text(map[bool]string{false: "!"}[e.T.Nullable])
			return
		}
	}
	// A lone object or resource takes the lines, and the rest of the conditional stays around it.
	hugs := isBrief(e.Test) && (opensLines(e.Then) && isSmall(e.Else) || isSmall(e.Then) && opensLines(e.Else))
	gap := func(operator string) {
		if hugs {
			p.Text(" ", operator)
		} else {
			p.soft(" ")
			p.Text(operator)
		}
	}
	p.parenthesized(within > lowest, func() {
		if !hugs {
			p.Open()
		}
		unbroken := p.unbroken
		p.unbroken = unbroken || hugs
		p.node(e.Test, coalescing)
		if p.unbroken = unbroken; !hugs {
			p.IndentIfBroken()
		}
		gap("? ")
		_, nested := e.Then.(*plan.Cond)
		p.assuming(e.Test, true, func() { p.parenthesized(nested, func() { p.value(e.Then) }) })
		gap(": ")
		p.assuming(e.Test, false, func() { p.value(e.Else) })
		if !hugs {
			p.Dedent()
			p.Close()
		}
	})
}

// isBrief reports whether a test is short enough to share its line with the start of a branch.
func isBrief(test plan.Expr) bool {
	isSimple := func(e plan.Expr) bool {
		switch e := unchecked(e).(type) {
		case *plan.IsNull:
			return plan.IsPath(e.Value)
		case *plan.Unary:
			return isSmall(unchecked(e.Operand))
		}
		return plan.IsPath(e) || isSmall(e)
	}
	pair, ok := test.(*plan.Binary)
	return isSimple(test) || ok && isSimple(pair.Left) && isSimple(pair.Right)
}

// opensLines reports whether an expression can start on one line and have its content on the next.
func opensLines(e plan.Expr) bool {
	switch e := plan.Uncast(e).(type) {
	case *plan.ObjectOf:
		return len(e.Entries) > 0
	case *plan.ListOf:
		return len(e.Items) > 1 || len(e.Items) == 1 && opensLines(e.Items[0].Value)
	case *plan.Loop:
		return opensLines(e.Body)
	case *plan.New, *plan.Instantiate, *plan.Invoke:
		return true
	}
	return false
}

func isSmall(e plan.Expr) bool {
	switch e := plan.Uncast(e).(type) {
	case *plan.Literal, *plan.Read:
		return true
	case *plan.ListOf:
		return len(e.Items) == 0
	case *plan.ObjectOf:
		return len(e.Entries) == 0
	}
	return false
}

func (p *printer) orElse(e *plan.Default, within precedence) {
	// TypeScript refuses ?? after what it can see is never null, or always.
	switch {
	case isNull(e.Value):
		p.node(e.Fallback, within)
	case !plan.Uncast(e.Value).Type().Nullable || isConstruction(e.Value):
		p.node(plan.Uncast(e.Value), within)
	default:
		p.parenthesized(within > coalescing, func() {
			p.node(e.Value, equality)
			p.Text(" ?? ")
			p.fallback(e.Fallback)
		})
	}
}

func isConstruction(e plan.Expr) bool {
	switch e := plan.Uncast(e).(type) {
	case *plan.Literal:
		return !e.Value.IsNull()
	case *plan.ListOf, *plan.ObjectOf, *plan.Text:
		return true
	case *plan.Cond:
		return isConstruction(e.Then) && isConstruction(e.Else)
	}
	return false
}

// fallback writes the right side of ??, which || and && may not be without parentheses.
func (p *printer) fallback(e plan.Expr) {
	if _, chained := e.(*plan.Default); chained {
		p.node(e, coalescing)
	} else {
		p.node(e, equality)
	}
}

var operators = map[ir.Operator]struct {
	spelling   string
	precedence precedence
}{
	ir.Or: {"||", disjunction}, ir.And: {"&&", conjunction}, ir.Equal: {"===", equality}, ir.NotEqual: {"!==", equality},
	ir.Less: {"<", comparison}, ir.LessOrEqual: {"<=", comparison}, ir.Greater: {">", comparison}, ir.GreaterOrEqual: {">=", comparison},
	ir.Add: {"+", sum}, ir.Subtract: {"-", sum}, ir.Multiply: {"*", product}, ir.Divide: {"/", product}, ir.Modulo: {"%", product},
}

func (p *printer) binary(e *plan.Binary, within precedence) {
	operator := operators[e.Op]
	switch {
	case (e.Op == ir.Divide || e.Op == ir.Modulo) && !isNonZero(e.Right), e.Op == ir.Modulo && !isIndex(e.Left):
		p.Text(p.helper(map[ir.Operator]string{ir.Divide: "divide", ir.Modulo: "modulo"}[e.Op]))
		p.arguments(false, e.Left, e.Right)
	case operator.precedence == equality && !p.comparesDirectly(e.Left, e.Right):
		p.parenthesized(within > prefix, func() {
			p.Text(map[bool]string{true: "!"}[e.Op == ir.NotEqual], p.helper("equals"))
			p.arguments(false, e.Left, e.Right)
		})
	case operator.precedence <= conjunction:
		p.parenthesized(within > operator.precedence, func() {
			p.Open()
			p.IndentIfBroken()
			p.chain(e)
			p.Dedent()
			p.Close()
		})
	default:
		p.parenthesized(within > operator.precedence, func() {
			p.node(e.Left, max(operator.precedence, comparison))
			p.Text(" ", operator.spelling, " ")
			p.node(e.Right, max(operator.precedence+1, comparison))
		})
	}
}

// chain writes operands that one logical operator joins, on a line each if they do not fit.
func (p *printer) chain(e *plan.Binary) {
	if left, ok := e.Left.(*plan.Binary); ok && left.Op == e.Op {
		p.chain(left)
	} else {
		p.node(e.Left, equality)
	}
	p.soft(" ")
	p.Text(operators[e.Op].spelling, " ")
	p.assuming(e.Left, e.Op == ir.And, func() { p.node(e.Right, equality) })
}

// isIndex reports whether a number is a loop's, and so not negative: JavaScript's remainder of a negative number may be -0.
func isIndex(e plan.Expr) bool {
	read, ok := e.(*plan.Read)
	return ok && read.Var.Type.Whole && read.Var.Names[0] == "index"
}

func isNonZero(e plan.Expr) bool {
	literal, ok := e.(*plan.Literal)
	return ok && literal.Value.Type() == cty.Number && literal.Value.AsBigFloat().Sign() != 0
}

// comparesDirectly reports whether === means what Terraform's == does, and TypeScript will not call the test pointless.
func (p *printer) comparesDirectly(left, right plan.Expr) bool {
	a, b := left.Type(), right.Type()
	literalLike := func(e plan.Expr) bool {
		_, isVariable := plan.Uncast(e).(*plan.Read)
		return !isVariable && hasLiteralType(e) || p.knows(e, false)
	}
	switch {
	case a.Nullable && b.Nullable, literalLike(left) && literalLike(right), a.Kind == plan.Bool && b.Kind == plan.Bool && !a.Nullable && !b.Nullable:
		return false
	case a.Kind == plan.Any || b.Kind == plan.Any:
		return a.Primitive() && infers(right) || b.Primitive() && infers(left)
	}
	return a.Primitive() && a.Kind == b.Kind
}
