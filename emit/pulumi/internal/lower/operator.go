package lower

import (
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
	"github.com/stackferry/stackferry/ir"
)

func (s *scope) conditional(e *ir.Conditional, want *plan.Type) value {
	// Branches that are converted one by one must still agree as Terraform makes them, which an Any does not say.
	if want != nil && !e.Loose && contains(want, func(t *plan.Type) bool { return t.Kind == plan.Any }) {
		want = nil
	}
	test := s.operand(e.Test, boolType)
	var result plan.Expr
	s.assuming(test, func() {
		then, otherwise := s.as(e.Then, want).settle(), s.as(e.Else, want).settle()
		t := joiner{converts: !e.Loose}.join(then.Type(), otherwise.Type())
		result = chooseAs(t, test.Expr, s.conform(plain(then), t), s.conform(plain(otherwise), t))
	})
	return test.with(result)
}

func (s *scope) unary(e *ir.Unary) value {
	if e.Op == ir.Not {
		operand := s.operand(e.Operand, boolType)
		return operand.with(not(operand.Expr))
	}
	operand := s.operand(e.Operand, numberType)
	return operand.with(&plan.Unary{Typed: typed(operand.Type()), Op: e.Op, Operand: operand.Expr})
}

func (s *scope) binary(e *ir.Binary) value {
	switch e.Op {
	case ir.And, ir.Or:
		return s.logical(e)
	case ir.Equal:
		return s.equal(e)
	case ir.NotEqual:
		same := s.equal(e)
		return same.with(not(same.Expr))
	default:
	}
	left, right := s.operand(e.Left, numberType), s.operand(e.Right, numberType)
	t := join(join(wholeType, left.Type()), right.Type())
	switch e.Op {
	case ir.Divide:
		t = extremeType
	case ir.Multiply:
		if !t.Whole {
			t = extremeType
		}
	case ir.Add, ir.Subtract, ir.Modulo:
	default:
		t = boolType
	}
	return left.with(&plan.Binary{Typed: typed(t), Op: e.Op, Left: left.Expr, Right: right.Expr}, right)
}

func (s *scope) logical(e *ir.Binary) value {
	left := s.condition(e.Left)
	var right plan.Expr
	s.assuming(left, func() { right = s.condition(e.Right).settle() })
	switch {
	case right.Type().Kind != plan.Eventual:
		return left.with(&plan.Binary{Typed: typed(boolType), Op: e.Op, Left: left.Expr, Right: right})
	case e.Op == ir.And:
		return left.with(choose(left.Expr, right, boolean(false)))
	}
	return left.with(choose(left.Expr, boolean(true), right))
}

// condition lowers an operand of && or ||.
func (s *scope) condition(e ir.Expr) value {
	v := s.operand(e, boolType)
	return v.with(fit(v.Expr, boolType))
}

func (s *scope) equal(e *ir.Binary) value {
	for _, pair := range [][2]ir.Expr{{e.Left, e.Right}, {e.Right, e.Left}} {
		if literal, ok := pair[1].(*ir.Literal); ok && literal.Value.IsNull() {
			v := s.expr(pair[0])
			if !v.Type().Definite {
				v = s.top(v)
			}
			return v.with(not(isNotNull(v.Expr)))
		}
	}
	left, right := s.knownAs(e.Left, anyType), s.knownAs(e.Right, anyType)
	if left.Type().Collection && isBuilt(e.Right) || right.Type().Collection && isBuilt(e.Left) {
		s.note(e.Range, "these are never equal: in Terraform a list, set or map does not equal a value in brackets or braces",
			"The program has the same result. To test for emptiness, compare the length.")
		return plain(boolean(false))
	}
	for _, pair := range [][2]value{{left, right}, {right, left}} {
		if known, ok := literalOf(pair[1].Expr); ok && known.Type() == cty.Bool && plan.Same(pair[0].Type(), boolType) {
			if known.True() {
				return pair[0]
			}
			return pair[0].with(not(pair[0].Expr))
		}
		if key, ok := plan.PathOf(pair[0].Expr); ok && key.Root != nil {
			key.Root.Compared = true
		}
	}
	return left.with(&plan.Binary{Typed: typed(boolType), Op: ir.Equal, Left: left.Expr, Right: right.Expr}, right)
}

// isBuilt reports whether an expression makes a tuple or an object.
func isBuilt(e ir.Expr) bool {
	switch e.(type) {
	case *ir.List, *ir.Object, *ir.For:
		return true
	}
	return false
}
