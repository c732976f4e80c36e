package typescript

import (
	"slices"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
)

// try writes the plainest form that means the same: optional chaining, a walk along a path, or catching.
func (p *printer) try(e *plan.Try, within precedence) {
	last := e.Args[len(e.Args)-1]
	if isChained(e) {
		p.parenthesized(within > coalescing && (len(e.Args) > 2 || !isNull(last)), func() {
			for i, arg := range e.Args[:len(e.Args)-1] {
				p.Text(map[bool]string{true: " ?? "}[i > 0])
				p.optionalChain(arg)
			}
			if !isNull(last) {
				p.Text(" ?? ")
				p.fallback(last)
			}
		})
		return
	}
	if root, path, ok := dataPath(e.Args[0]); ok && len(e.Args) == 2 && isSmall(last) {
		steps := &plan.ListOf{Typed: plan.Typed{T: &plan.Type{Kind: plan.List, Elem: e.T}}, Items: path}
		args := []plan.Expr{root, steps}
		if !isNull(last) {
			args = append(args, last)
		}
		p.Text(p.helper("dig"))
		p.typeArgument(e.T, isAny(e.T))
		p.inline(len(args), func(i int) { p.value(args[i]) })
		return
	}
	p.Text(p.helper("attempt"))
	p.typeArgument(e.T, e.T.Primitive() && !e.T.Nullable && !slices.ContainsFunc(e.Args, func(arg plan.Expr) bool { return !infers(arg) }))
	p.bracketed("(", ")", len(e.Args), func(i int) { p.lambda("()", e.Args[i], p.value) })
}

// isChained reports whether ?. and ?? can say what a try does. They cannot tell a null from a failure,
// so each argument must either never be null, as an output never is, or have only a null after it.
func isChained(e *plan.Try) bool {
	for i, arg := range e.Args[:len(e.Args)-1] {
		found := unchecked(arg).Type()
		if cast, ok := arg.(*plan.Cast); ok && !assignable(cast.Value.Type(), cast.T) {
			return false
		}
		neverNull := plan.IsOutput(found) || found.Kind == plan.Resource || found.Kind == plan.Component
		if !isChain(arg) || !neverNull && (i < len(e.Args)-2 || !isNull(e.Args[i+1])) {
			return false
		}
	}
	return true
}

// unchecked gives the expression beneath any casts and checks for null.
func unchecked(e plan.Expr) plan.Expr {
	e = plan.Uncast(e)
	if checked, ok := e.(*plan.NotNull); ok {
		return unchecked(checked.Value)
	}
	return e
}

func isChain(e plan.Expr) bool {
	switch e := unchecked(e).(type) {
	case *plan.Read:
		return !isAny(e.Type())
	case *plan.Get:
		return isChain(e.Of)
	case *plan.Index:
		return isListIndex(e) && isSmall(e.Key) && isChain(e.Of)
	}
	return false
}

// optionalChain writes a chain that gives undefined where it would fail. It reports whether it may.
func (p *printer) optionalChain(e plan.Expr) (mayBeMissing bool) {
	dot := func(of plan.Expr) string {
		if p.optionalChain(of) {
			return "?."
		}
		return "."
	}
	switch e := unchecked(e).(type) {
	case *plan.Get:
		p.step(e, dot(e.Of))
		return !isCertain(e.T)
	case *plan.Index:
		p.Text(map[string]string{"?.": "?."}[dot(e.Of)], "[")
		p.value(e.Key)
		p.Text("]")
		return true
	default:
		p.value(e)
		return !isCertain(e.Type())
	}
}

// isCertain reports whether a value is sure to be there. An object may be missing whatever its type says, even an SDK's.
func isCertain(t *plan.Type) bool {
	return !t.Nullable && t.Kind != plan.Object && (t.Kind != plan.List || t.Live || t.Waits)
}

// dataPath takes apart a walk through a user's data, from a variable.
func dataPath(e plan.Expr) (root plan.Expr, steps []plan.Entry, ok bool) {
	var of, key plan.Expr
	switch e := plan.Uncast(e).(type) {
	case *plan.Read:
		return e, nil, true
	case *plan.Get:
		if e.Property != nil || e.Port != nil {
			return nil, nil, false
		}
		of, key = e.Of, &plan.Literal{Typed: plan.Typed{T: &plan.Type{Kind: plan.String}}, Value: cty.StringVal(e.Name)}
	case *plan.Index:
		if of, key = e.Of, e.Key; !isSmall(key) || key.Type().Kind != plan.String && key.Type().Kind != plan.Number {
			return nil, nil, false
		}
	default:
		return nil, nil, false
	}
	root, steps, ok = dataPath(of)
	return root, append(steps, plan.Entry{Value: key}), ok
}
