package typescript

import (
	"slices"
	"strings"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
	"github.com/stackferry/stackferry/ir"
)

// lambda writes an arrow function. write is p.value, or one that gives the body its type by itself.
func (p *printer) lambda(parameters string, body plan.Expr, write func(plan.Expr)) {
	// Within a function TypeScript forgets what it knew of attributes.
	outer := p.facts
	p.facts = slices.DeleteFunc(slices.Clone(outer), func(f fact) bool { return f.path.Steps != "" && f.present })
	p.Text(parameters, " =>")
	switch inner := plan.Uncast(body).(type) {
	case *plan.Cond, *plan.Binary:
		if choice, ok := inner.(*plan.Cond); ok && isBrief(choice.Test) && opensLines(choice.Then) && isSmall(choice.Else) {
			p.Text(" ")
			write(body)
			break
		}
		p.Open()
		p.IndentIfBroken()
		p.soft(" ")
		write(body)
		p.Dedent()
		p.Close()
	default:
		p.Text(" ")
		p.parenthesized(startsWithBrace(body), func() { write(body) })
	}
	p.facts = outer
}

func startsWithBrace(e plan.Expr) bool {
	switch e := plan.Uncast(e).(type) {
	case *plan.ObjectOf:
		return true
	case *plan.Default:
		return startsWithBrace(e.Value) || isNull(e.Value) && startsWithBrace(e.Fallback)
	}
	return false
}

func (p *printer) standalone(e plan.Expr) { p.expr(e, lowest) }

// A walk is an iteration, and how its elements come to a callback.
type walk struct {
	plan.Iteration
	// pairs is set where each element is a pair of key and value.
	pairs bool
}

// walkOf declares an iteration's variables. dropsIndex is set where a position in the array would not be the key.
func (p *printer) walkOf(it plan.Iteration, dropsIndex bool) walk {
	kind := it.Over.Type().Kind
	w := walk{Iteration: it, pairs: it.Key != nil && (kind == plan.Map || kind == plan.Any || kind == plan.List && dropsIndex)}
	if it.Key != nil && kind == plan.Set {
		if p.aliases == nil {
			p.aliases = map[*plan.Var]*plan.Var{}
		}
		p.aliases[it.Key], w.Key = it.Value, nil
	}
	return w
}

// pattern declares the variables of a walk, and gives the pattern that binds one element to them.
func (p *printer) pattern(w walk) string {
	if w.pairs {
		return "[" + p.declare(w.Key) + ", " + p.declare(w.Value) + "]"
	}
	return p.declare(w.Value)
}

// source writes the array that a walk goes through.
func (p *printer) source(w walk) {
	switch t := w.Over.Type(); {
	case t.Kind == plan.Number:
		p.Text(p.helper("indexes"))
		p.arguments(false, w.Over)
	case w.pairs:
		p.generic("entries", w.Value.Type, infers(w.Over), w.Over)
	case t.Kind == plan.Map:
		p.generic("values", w.Value.Type, infers(w.Over), w.Over)
	case t.Kind == plan.Any:
		p.generic("elements", w.Value.Type, true, w.Over)
	default:
		p.expr(w.Over, postfix)
	}
}

// callback writes a method call whose argument is a function of a walk's element.
func (p *printer) callback(method string, w walk, body plan.Expr, write func(plan.Expr)) {
	mark := p.names.Mark()
	parameters := p.pattern(w)
	if w.Key != nil && !w.pairs {
		parameters += ", " + p.declare(w.Key)
	}
	p.Text(method, "(")
	p.lambda("("+parameters+")", body, write)
	p.Text(")")
	p.names.Release(mark)
}

func (p *printer) loop(e *plan.Loop, within precedence) {
	if isAsynchronous(plan.Creation(e.Body)) && !p.promises {
		p.parenthesized(within > prefix, func() {
			p.Text("await ", map[bool]string{true: "Promise.all"}[e.Kind == ir.ForList])
			if e.Kind != ir.ForList {
				p.Text(p.helper("awaitValues"))
			}
			p.promises = true
			p.inline(1, func(int) { p.loop(e, lowest) })
			p.promises = false
		})
		return
	}
	switch {
	case e.Kind == ir.ForMap && e.Name == nil:
		p.mapValues(e)
	case e.Kind == ir.ForList:
		p.mapList(e, e.Body, p.standalone)
	case e.Kind == ir.ForText:
		p.mapList(e, e.Body, p.value)
		p.Text(`.join("")`)
	default:
		p.Text(p.helper(map[ir.ForKind]string{ir.ForMap: "fromEntries", ir.ForGroups: "groupEntries"}[e.Kind]))
		p.typeArgument(e.Body.Type(), infers(e.Body))
		pair := &plan.ListOf{Typed: e.Typed, Items: []plan.Entry{{Value: e.Name}, {Value: e.Body}}}
		p.inline(1, func(int) { p.mapList(e, pair, p.value) })
	}
}

func (p *printer) mapList(e *plan.Loop, body plan.Expr, write func(plan.Expr)) {
	w := p.walkOf(e.Iteration, e.Filter != nil)
	p.source(w)
	if e.Filter == nil {
		if !isIdentity(w, body) || w.Over.Type().Kind == plan.Set { // the copy of a set is a list
			p.callback(".map", w, body, write)
		}
		return
	}
	if isIdentity(w, body) {
		p.callback(".filter", w, e.Filter, p.value)
		return
	}
	p.Open()
	p.IndentIfBroken()
	p.soft("")
	p.callback(".filter", w, e.Filter, p.value)
	p.soft("")
	p.callback(".map", w, body, write)
	p.Dedent()
	p.Close()
}

// isIdentity reports whether a body gives each element of the walk's array as it is.
func isIdentity(w walk, body plan.Expr) bool {
	reads := func(e plan.Expr, v *plan.Var) bool {
		read, ok := e.(*plan.Read)
		return ok && read.Var == v
	}
	if pair, ok := body.(*plan.ListOf); ok && w.pairs && pair.T.Kind == plan.Map {
		return reads(pair.Items[0].Value, w.Key) && reads(pair.Items[1].Value, w.Value)
	}
	return !w.pairs && reads(body, w.Value)
}

func (p *printer) mapValues(e *plan.Loop) {
	p.Text(p.helper("mapValues"), "(")
	if e.Over.Type().Kind == plan.Map {
		p.expr(e.Over, lowest)
	} else {
		p.generic("instances", e.Value.Type, infers(e.Over), e.Over)
	}
	mark := p.names.Mark()
	parameters := []string{"_"}
	if e.Value.Used {
		parameters[0] = p.declare(e.Value)
	}
	if e.Key != nil {
		parameters = append(parameters, p.declare(e.Key))
	}
	p.Text(", ")
	p.lambda("("+strings.Join(parameters, ", ")+")", e.Body, p.standalone)
	p.Text(")")
	p.names.Release(mark)
}

// maxTuple is the most values whose types pulumi.all keeps apart.
const maxTuple = 8

func (p *printer) apply(e *plan.Apply) {
	// The sources are read outside the function, so they are written before its parameters hide anything.
	count := len(e.Bindings)
	mark := p.names.Mark()
	names := make([]string, count)
	for i, binding := range e.Bindings {
		names[i] = p.declare(binding.Param)
	}
	p.names.Release(mark)
	parameters := names[0]
	switch first := e.Bindings[0]; {
	case count > maxTuple:
		parameters = "{ " + strings.Join(names, ", ") + " }"
		p.Text("pulumi.output(")
		p.bracketed("{", "}", count, func(i int) {
			p.Text(names[i], ": ")
			p.standalone(e.Bindings[i].Source)
		})
		p.Text(")")
	case count > 1:
		parameters = "[" + strings.Join(names, ", ") + "]"
		p.Text("pulumi.all(")
		p.bracketed("[", "]", count, func(i int) { p.standalone(e.Bindings[i].Source) })
		p.Text(")")
	case plan.IsOutput(first.Source.Type()):
		p.expr(first.Source, postfix)
	default:
		p.Text("pulumi.output(")
		p.standalone(first.Source)
		p.Text(")")
	}
	for _, binding := range e.Bindings {
		p.declare(binding.Param)
	}
	p.Text(".apply(")
	p.lambda("("+parameters+")", e.Body, p.standalone)
	p.Text(")")
	p.names.Release(mark)
}
