package python

import (
	"slices"
	"strings"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
	"github.com/stackferry/stackferry/emit/pulumi/python/internal/syntax"
	"github.com/stackferry/stackferry/ir"
)

// scope is what is known of the variables at the place that is being printed.
type scope struct {
	read map[*plan.Var]bool
	// same maps the key of a set's element to the variable of the element itself.
	same map[*plan.Var]*plan.Var
	// counters are never negative.
	counters map[*plan.Var]bool
	// narrowed are the variables that a type checker knows are not null here.
	narrowed []*plan.Var
	// looping are the variables of the loops since the innermost lambda began.
	looping []*plan.Var
	lambdas []*closure
}

func newScope() scope {
	return scope{read: map[*plan.Var]bool{}, same: map[*plan.Var]*plan.Var{}, counters: map[*plan.Var]bool{}}
}

// A closure is a lambda that is being printed. It may run after the loops around it have moved on,
// so it takes the values of their variables as default arguments.
type closure struct {
	around []*plan.Var
	params []string
}

func (p *printer) variable(v *plan.Var) *syntax.Expr {
	if element := p.same[v]; element != nil {
		v = element
	}
	p.read[v] = true
	name := p.names.Name(v)
	for _, lambda := range p.lambdas {
		if slices.Contains(lambda.around, v) && !slices.Contains(lambda.params, name+"="+name) {
			lambda.params = append(lambda.params, name+"="+name)
		}
	}
	return untypedIf(v.Type.Kind == plan.Any, syntax.Name(name))
}

func (p *printer) lambda(params []*plan.Var, body func() *syntax.Expr) *syntax.Expr {
	defer p.names.Release(p.names.Mark())
	lambda, narrowed := &closure{around: p.looping}, p.narrowed
	for _, param := range params {
		lambda.params = append(lambda.params, p.names.Declare(param))
	}
	p.lambdas, p.looping, p.narrowed = append(p.lambdas, lambda), nil, nil
	code := body()
	p.lambdas, p.looping, p.narrowed = p.lambdas[:len(p.lambdas)-1], lambda.around, narrowed
	return untypedIf(code.Untyped, syntax.Lambda(strings.Join(lambda.params, ", "), code))
}

// assuming runs write for code that is reached only where a test has the given outcome.
func (p *printer) assuming(test plan.Expr, outcome bool, write func()) {
	outer := len(p.narrowed)
	p.narrow(test, outcome)
	write()
	p.narrowed = p.narrowed[:outer]
}

func (p *printer) narrow(test plan.Expr, outcome bool) {
	switch test := test.(type) {
	case *plan.IsNull:
		if read, ok := plan.Uncast(test.Value).(*plan.Read); ok && test.Not == outcome {
			p.narrowed = append(p.narrowed, read.Var)
		}
	case *plan.Unary:
		p.narrow(test.Operand, !outcome)
	case *plan.Binary:
		if test.Op == ir.And && outcome || test.Op == ir.Or && !outcome {
			p.narrow(test.Left, outcome)
			p.narrow(test.Right, outcome)
		}
	}
}

// typeOf gives the type that a type checker sees an expression to have here.
func (p *printer) typeOf(e plan.Expr) *plan.Type {
	if read, ok := e.(*plan.Read); ok && slices.Contains(p.narrowed, read.Var) {
		return withNull(e.Type(), false)
	}
	return e.Type()
}
