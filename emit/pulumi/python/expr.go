package python

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
	"github.com/stackferry/stackferry/emit/pulumi/python/internal/syntax"
)

var none = syntax.Name("None")

// place says what a type checker asks of an expression where it stands.
type place bool

const (
	// declared places need the expression's own type, and so its casts.
	declared place = true
	// anywhere takes any value, as most helpers do.
	anywhere place = false
)

func (p *printer) typed(e plan.Expr) *syntax.Expr { return p.expr(e, declared) }
func (p *printer) data(e plan.Expr) *syntax.Expr  { return p.expr(e, anywhere) }

func untyped(code *syntax.Expr) *syntax.Expr { return untypedIf(true, code) }

func untypedIf(isUntyped bool, code *syntax.Expr) *syntax.Expr {
	code.Untyped = isUntyped
	return code
}

func (p *printer) expr(e plan.Expr, at place) *syntax.Expr {
	switch e := e.(type) {
	case *plan.Literal:
		return p.literal(e, at)
	case *plan.Text:
		return p.text(e)
	case *plan.ListOf:
		return p.list(e, at)
	case *plan.ObjectOf:
		return p.object(e, at)
	case *plan.Read:
		return p.variable(e.Var)
	case *plan.Get:
		return p.get(e)
	case *plan.Index:
		return p.index(e)
	case *plan.Loop:
		return p.loop(e, at)
	case *plan.Cond:
		return p.conditional(e, at)
	case *plan.Default:
		return p.orElse(e, at)
	case *plan.Try:
		return p.try(e, at)
	case *plan.Can:
		return p.helper("can").Call(p.attempt(e.Value))
	case *plan.IsNull:
		return p.nullTest(e)
	case *plan.Unary:
		return p.unary(e)
	case *plan.Binary:
		return p.binary(e)
	case *plan.Call:
		return p.call(e)
	case *plan.Use:
		if e.Arg == nil {
			return syntax.Name(p.names.Name(e.Function.Name)).Call()
		}
		return syntax.Name(p.names.Name(e.Function.Name)).Call(p.typed(e.Arg))
	case *plan.Cast:
		return p.cast(e.Value, e.T, at)
	case *plan.NotNull:
		return p.notNull(e.Value)
	case *plan.Convert:
		return untyped(p.helper("convert").Call(p.data(e.Value), p.constraint(e.T)))
	case *plan.Apply:
		return p.apply(e, at)
	}
	return p.deployment(e)
}

func (p *printer) literal(e *plan.Literal, at place) *syntax.Expr {
	switch value := e.Value; {
	case value.IsNull() && at == declared && !e.T.Nullable && (!e.T.Maybe || !e.T.Elem.Nullable):
		return p.asAny(none)
	case value.IsNull():
		return syntax.Name("None")
	case value.Type() == cty.String:
		return syntax.String(value.AsString())
	case value.Type() == cty.Bool && value.True():
		return syntax.Name("True")
	case value.Type() == cty.Bool:
		return syntax.Name("False")
	}
	number := e.Value.AsBigFloat()
	nearest, _ := number.Float64()
	switch {
	case math.IsInf(nearest, 0):
		return syntax.Name("float").Call(syntax.String(strings.ToLower(strconv.FormatFloat(nearest, 'g', -1, 64))))
	case number.IsInt() && math.Abs(nearest) < 1e21:
		return syntax.Name(number.Text('f', 0))
	case math.Abs(nearest) >= 1e-4 && math.Abs(nearest) < 1e21:
		return syntax.Name(strconv.FormatFloat(nearest, 'f', -1, 64))
	}
	return syntax.Name(strings.Replace(strconv.FormatFloat(nearest, 'e', -1, 64), "+", "", 1))
}

func literalOf(e plan.Expr) (cty.Value, bool) {
	if literal, ok := plan.Uncast(e).(*plan.Literal); ok {
		return literal.Value, true
	}
	return cty.NilVal, false
}

func isNull(e plan.Expr) bool {
	value, ok := literalOf(e)
	return ok && value.IsNull()
}

// isAtHand reports whether an expression cannot fail and costs little, so that it need not be lazy.
func isAtHand(e plan.Expr) bool {
	all := func(entries []plan.Entry) bool {
		return !slices.ContainsFunc(entries, func(entry plan.Entry) bool { return entry.Spread || entry.Key != nil || !isAtHand(entry.Value) })
	}
	switch e := plan.Uncast(e).(type) {
	case *plan.Literal, *plan.Read:
		return true
	case *plan.ListOf:
		return all(e.Items)
	case *plan.ObjectOf:
		return all(e.Entries)
	}
	return false
}

func (p *printer) asAny(code *syntax.Expr) *syntax.Expr {
	return untyped(p.typing("cast").Call(p.typing("Any"), code))
}

func (p *printer) castTo(t *plan.Type, code *syntax.Expr) *syntax.Expr {
	return p.typing("cast").Call(p.annotation(t, maxNesting), code)
}

func (p *printer) cast(e plan.Expr, t *plan.Type, at place) *syntax.Expr {
	e = plan.Uncast(e)
	if from := p.typeOf(e); losesSet(from, t) { // the helpers would go on taking it for a set
		if from.Kind == plan.Set && !from.Nullable && !losesSet(from.Elem, t.Elem) {
			return syntax.Name("list").Call(p.cast(e, &plan.Type{Kind: plan.Set, Elem: t.Elem}, at))
		}
		return untyped(p.helper("convert").Call(p.data(e), p.constraint(t)))
	}
	return p.retyped(e, t, at)
}

// retyped gives a value another type, in words only where a type checker needs them.
func (p *printer) retyped(e plan.Expr, t *plan.Type, at place) *syntax.Expr {
	from := p.typeOf(e)
	if at == anywhere || t.Kind == plan.Any {
		return p.data(e)
	}
	if from.Kind != plan.Any && p.assignable(from, t) {
		return p.typed(e)
	}
	code := p.data(e)
	if code.Untyped {
		return code
	}
	return p.castTo(t, code)
}

// elementsOf gives a list whose elements alone matter. Where it is cast from a set, that needs no copy.
func elementsOf(e plan.Expr) plan.Expr {
	if set := plan.Uncast(e); set.Type().Kind == plan.Set && e.Type().Kind == plan.List {
		return &plan.Cast{Typed: plan.Typed{T: &plan.Type{Kind: plan.Set, Elem: e.Type().Elem, Nullable: e.Type().Nullable}}, Value: set}
	}
	return e
}

// losesSet reports whether a cast makes a list of a set, or of the sets within a collection or an output.
func losesSet(from, to *plan.Type) bool {
	switch {
	case from.Foreign || to.Elem == nil || from.Elem == nil || from.Kind == plan.Any || to.Kind == plan.Any:
		return false
	case to.Kind == plan.Eventual && from.Kind != plan.Eventual:
		return losesSet(from, to.Elem)
	}
	return from.Kind == plan.Set && to.Kind == plan.List || losesSet(from.Elem, to.Elem)
}

func (p *printer) notNull(e plan.Expr) *syntax.Expr {
	code := p.typed(e)
	if read, ok := plan.Uncast(e).(*plan.Read); ok && slices.Contains(p.narrowed, read.Var) {
		return code
	}
	return untypedIf(code.Untyped, p.helper("not_null").Call(code))
}

// subject writes what is about to be taken apart, so that a type checker knows the types of its parts.
func (p *printer) subject(e plan.Expr) *syntax.Expr {
	if p.isLoose(e) {
		return p.castTo(e.Type(), p.data(e))
	}
	if inner := plan.Uncast(e); inner.Type().Nullable && !e.Type().Nullable && inner.Type().Kind != plan.Any {
		if from := withNull(inner.Type(), false); p.assignable(from, e.Type()) && !losesSet(from, e.Type()) {
			return p.notNull(inner)
		}
	}
	return p.typed(e)
}

// isLoose reports whether an expression builds objects whose fields a type checker would not tell apart.
func (p *printer) isLoose(e plan.Expr) bool {
	anyLoose := func(entries []plan.Entry) bool {
		return slices.ContainsFunc(entries, func(entry plan.Entry) bool { return p.isLoose(entry.Value) })
	}
	switch e := plan.Uncast(e).(type) {
	case *plan.ObjectOf:
		return e.T.SDK == nil && (e.T.Kind == plan.Object && (valueType(e.T).Kind == plan.Any || p.records.name(e.T) != "") || anyLoose(e.Entries))
	case *plan.ListOf:
		return anyLoose(e.Items)
	case *plan.Cond:
		return p.isLoose(e.Then) || p.isLoose(e.Else)
	case *plan.Default:
		return p.isLoose(e.Value) || p.isLoose(e.Fallback)
	case *plan.NotNull:
		return p.isLoose(e.Value)
	case *plan.Loop:
		return p.isLoose(e.Body)
	case *plan.Apply:
		return p.isLoose(e.Body)
	}
	return false
}

func (p *printer) text(e *plan.Text) *syntax.Expr {
	var pieces []*syntax.Expr
	var plain []syntax.Part
	flush := func() {
		if len(plain) > 0 {
			pieces, plain = append(pieces, syntax.Concat(plain)), nil
		}
	}
	for _, part := range e.Parts {
		switch t := part.Type(); {
		case t.Kind == plan.Eventual && t.Elem.Kind == plan.String:
			flush()
			pieces = append(pieces, p.typed(part))
		case t.Kind == plan.Eventual:
			flush()
			pieces = append(pieces, p.output(part).Dot("apply").Call(p.helper("tostring")))
		case t.Kind == plan.String, t.Whole:
			plain = append(plain, syntax.Part{Value: p.typed(part), IsInt: t.Whole})
		default:
			plain = append(plain, syntax.Part{Value: p.helper("tostring").Call(p.data(part))})
		}
	}
	if flush(); e.T.Kind == plan.Eventual {
		return p.pulumi("Output.concat").Call(pieces...)
	}
	return pieces[0]
}

// output writes a value as one output, whatever outputs there are within it.
func (p *printer) output(e plan.Expr) *syntax.Expr {
	if t := e.Type(); t.Kind == plan.Eventual && !t.Maybe && !t.Nullable {
		return p.subject(e)
	}
	return untyped(p.helper("output").Call(p.data(e)))
}

func (p *printer) apply(e *plan.Apply, at place) *syntax.Expr {
	params, sources := make([]*plan.Var, len(e.Bindings)), make([]plan.Expr, len(e.Bindings))
	for i, binding := range e.Bindings {
		params[i], sources[i] = binding.Param, binding.Source
	}
	// Through Output.apply, a type checker does not see that a dict is meant as one of an SDK's.
	if len(params) > 1 || holdsArguments(e.T) {
		list := listOf(sources, p.data)
		return untyped(p.helper("apply").Call(list, p.lambda(params, func() *syntax.Expr { return p.data(e.Body) })))
	}
	source := p.output(sources[0])
	function := p.lambda(params, func() *syntax.Expr { return p.expr(e.Body, at) })
	return untypedIf(function.Untyped, source.Dot("apply").Call(function))
}

func holdsArguments(t *plan.Type) bool {
	return t.SDK != nil && t.SDK.Args || t.Elem != nil && holdsArguments(t.Elem)
}
