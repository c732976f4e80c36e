package golang

import (
	"slices"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
)

// definition is a variable of the source, which Go refuses unless something reads it.
type definition struct {
	variable *local
	// discard stands after it, and is empty until the variable turns out to be unread.
	discard *statement
}

// statements prints a body.
func (p *printer) statements(body []plan.Stmt, module *plan.Module) {
	for _, s := range body {
		doc := ""
		if define, ok := s.(*plan.Define); ok {
			doc = define.Doc
		}
		p.section(s.Source(), doc, module, func() { p.statement(s, module) })
	}
}

// section gives the statements that build adds their comments, their place in the source map, and room to breathe.
func (p *printer) section(origin *plan.Origin, doc string, module *plan.Module, build func()) {
	start := len(p.block)
	build()
	added := p.block[start:]
	first, last := added[0], added[len(added)-1]
	first.comments = append(commentsOf(origin.Comments, doc), first.comments...)
	long := len(first.comments) > 0 || slices.ContainsFunc(added, isLong)
	first.spaced, p.afterLong = origin.Spaced || long || p.afterLong, long
	if origin.Address == "" {
		return
	}
	firstLine := 0
	first.mark = func(line, _ int) { firstLine = line }
	last.mark = func(line, lastLine int) {
		if first != last {
			line = firstLine
		}
		p.addMapping(module, origin, line, lastLine)
	}
}

func isLong(s *statement) bool {
	return s.body != nil || slices.ContainsFunc(s.parts, func(part any) bool {
		c, ok := part.(*code)
		return ok && c.width > lineWidth
	})
}

func (p *printer) statement(s plan.Stmt, module *plan.Module) {
	p.hint, p.owner = "value", "value"
	switch s := s.(type) {
	case *plan.Define:
		p.define(s)
	case *plan.Do:
		p.do(s.Call)
	case *plan.Require:
		p.require(s)
	case *plan.Each:
		p.iterate(s.Iteration, nil, func() { p.statements(s.Body, module) })
	case *plan.Defer:
		t := p.translate(s.Var.Type, s.Var.Names[0], false)
		deferred := p.declare(s.Var, anyType)
		p.locals[s.Resolver] = deferred
		p.emit(deferred.name+" := ", helper("Defer", t).code)
		p.emit("defer " + deferred.name + ".Close(&err)")
		p.locals[s.Var] = &local{name: deferred.name + ".Output", typ: t}
	case *plan.Resolve:
		p.emit(method(p.locals[s.Resolver].read().code, "Resolve", p.value(s.Value, anyType).code))
	}
}

func (p *printer) define(s *plan.Define) {
	p.hint, p.owner, p.defining = s.Var.Names[0], s.Var.Names[0], s
	defer func() { p.defining = nil }()
	// The type comes first, so that the variable yields its name to the type's package.
	t := p.narrowed(s.Value)
	if !s.Var.Used && plan.Creation(s.Value) != nil {
		p.into(s.Value, target{})
		return
	}
	if invoke, ok := s.Value.(*plan.Invoke); ok && invoke.Direct {
		t = orNil(t) // as the SDK returns it
	}
	delete(p.locals, s.Var)
	var v value
	if _, isProperty := s.Value.(*plan.Get); isProperty {
		v = p.value(s.Value, nil)
		t = v.typ
	} else if v = p.value(s.Value, t); v.typ.form == formOutput && v.typ.name != idOutput.name {
		t = v.typ
	}
	variable := p.locals[s.Var]
	if variable == nil || v.shape != shapeName || v.text != variable.name {
		variable = p.declare(s.Var, t)
		p.initialize(variable, v)
	}
	variable.used, variable.neverNull = false, p.neverNull(s.Value)
	p.definitions = append(p.definitions, definition{variable, p.emit()})
}

// discardUnread has each variable that nothing reads assigned to the blank identifier.
func (p *printer) discardUnread() {
	for _, d := range p.definitions {
		if !d.variable.used {
			d.discard.parts = []any{"_ = " + d.variable.name}
		}
	}
}

func (p *printer) do(e *plan.Call) {
	if effect := p.value(e, nil); effect.typ.name == "error" {
		effect.fails = false
		p.checkCall(effect.code)
	} else {
		p.emit(effect.code)
	}
}

func (p *printer) require(s *plan.Require) {
	p.hint, p.owner = "condition", "condition"
	test := p.value(s.Test, boolType)
	p.branch(not(test.code), p.capture(func() {
		message := p.value(s.Message, stringType).code
		switch {
		case s.Warn:
			p.checkCall(method(member(p.context(), "Log"), "Warn", message, name("nil")))
		case message.shape == shapeCall && message.head.text == "fmt.Sprintf":
			p.block = append(p.block, p.returnError(compound(shapeCall, name("fmt.Errorf"), "", message.items))...)
		default:
			p.block = append(p.block, p.returnError(call("errors.New", message))...)
		}
	}), nil, false)
}
