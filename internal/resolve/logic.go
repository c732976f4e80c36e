package resolve

import (
	"slices"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/ir"
)

// logic has the functions of numbers, truth and comparison.
func (a operands) logic() ir.Expr {
	switch a.name {
	case "add":
		return sum(a.args[0], a.args[1])
	case "sub":
		return a.formula("a - b")
	case "mul":
		return a.formula("a * b")
	case "mod":
		return a.formula("a % b")
	case "div":
		if a.natural(a.args[0]) && a.natural(a.args[1]) {
			return a.formula("floor(a / b)")
		}
		return a.formula("(a - a % b) / b")
	case "int", "float":
		if a.kindOf(a.args[0]) == numberKind {
			return a.args[0]
		}
		return a.formula("tonumber(a)")
	case "min", "max":
		return &ir.Call{Function: ir.LookupFunction(a.name), Args: a.args, Spread: len(a.args) == 1 && a.kindOf(a.args[0]) != numberKind}
	case "not":
		return negated(a.args[0])
	case "bool":
		forms := map[kind]string{boolKind: "a", numberKind: "a != 0", textKind: "tobool(lower(a))", anyKind: "try(tobool(lower(a)), a != 0)"}
		return a.shaped(formula(forms[oneOf(a.kindOf(a.args[0]), forms)], a.args[0]), typeShape(cty.Bool))
	case "equals":
		return a.equal(a.args[0], a.args[1])
	case "less":
		return a.compare(ir.Less)
	case "lessOrEquals":
		return a.compare(ir.LessOrEqual)
	case "greater":
		return a.compare(ir.Greater)
	case "greaterOrEquals":
		return a.compare(ir.GreaterOrEqual)
	case "coalesce":
		chosen := a.args[len(a.args)-1]
		for _, arg := range slices.Backward(a.args[:len(a.args)-1]) {
			chosen = a.choose(reduce(binary(ir.NotEqual, arg, ir.Null())), arg, chosen)
		}
		return chosen
	case "fail":
		// Terraform has no function that only fails. This one does, and shows the message.
		return a.shaped(a.formula(`tobool("fail: ${a}")`), &shape{})
	}
	return nil
}

// oneOf returns the kind if there is a form for it, and else anyKind.
func oneOf(k kind, forms map[kind]string) kind {
	if forms[k] == "" {
		return anyKind
	}
	return k
}

func sum(left, right ir.Expr) ir.Expr {
	if n, ok := wholeNumber(right); ok && n == 0 {
		return left
	} else if ok && n < 0 {
		return binary(ir.Subtract, left, ir.Number(-n))
	}
	return binary(ir.Add, left, right)
}

// natural reports whether a number is known not to be negative.
func (s scope) natural(e ir.Expr) bool {
	e = s.plain.simplify(e)
	if n, ok := wholeNumber(e); ok {
		return n >= 0
	}
	if b, ok := e.(*ir.Binary); ok && s.sizeOf(e) < 50 {
		return b.Op != ir.Subtract && s.natural(b.Left) && s.natural(b.Right)
	}
	return isIndex(e) || isCall(e, "length")
}

// equal compares by value. To Terraform a list and a tuple differ, which their JSON does not.
func (s scope) equal(left, right ir.Expr) ir.Expr {
	simple := func(e ir.Expr) bool { return s.kindOf(e).primitive() || s.kindOf(e) == nullKind }
	if simple(left) || simple(right) {
		return binary(ir.Equal, left, right)
	}
	return formula("jsonencode(a) == jsonencode(b)", left, right)
}

func (a operands) compare(op ir.Operator) ir.Expr {
	left, right := a.args[0], a.args[1]
	numbers := binary(op, left, right)
	if a.kindOf(left) == numberKind || a.kindOf(right) == numberKind {
		return numbers
	}
	if op == ir.Greater || op == ir.LessOrEqual {
		left, right = right, left
	}
	// Azure sorts as a dictionary does: by the letters, and only then small ones before capitals.
	texts := formula("lower(a) == lower(b) ? sort([a, b])[0] != a : sort([lower(a), lower(b)])[0] == lower(a)", left, right)
	if op == ir.LessOrEqual || op == ir.GreaterOrEqual {
		texts = negated(texts)
	}
	if a.kindOf(left) != textKind && a.kindOf(right) != textKind {
		texts = formula("tostring(a) == a ? b : try(c, false)", left, texts, numbers)
	}
	return a.shaped(texts, typeShape(cty.Bool))
}
