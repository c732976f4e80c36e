package python

import (
	"strings"

	"github.com/stackferry/stackferry/emit"
	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
	"github.com/stackferry/stackferry/emit/pulumi/python/internal/syntax"
)

// located writes the lines of a declaration, with its comments, and notes where they are.
func (p *printer) located(origin *plan.Origin, doc string, write func()) {
	if origin.Spaced {
		p.code.Space(1)
	}
	comments := origin.Comments
	if comments != nil {
		for _, paragraph := range comments.Detached {
			p.code.Comment(paragraph...)
			p.code.Space(1)
		}
		p.code.Comment(comments.Above...)
		p.code.Comment(comments.Beside)
	}
	p.code.Prose(doc)
	first := p.code.NextLine()
	write()
	if origin.Address != "" {
		p.mappings = append(p.mappings, emit.Mapping{
			Module: p.module.Dir, Address: origin.Address, Source: origin.Range,
			File: p.fileOf(p.module), FirstLine: first, LastLine: p.code.Lines(),
		})
	}
	if comments != nil {
		p.code.Comment(comments.Below...)
	}
}

// statements translates statements, and returns what writes them. That is called once
// all that follows has been translated too, so that it is known which variables are read.
func (p *printer) statements(body []plan.Stmt) (write func()) {
	writers := make([]func(), len(body))
	for i, statement := range body {
		writers[i] = p.statement(statement)
	}
	return func() {
		for i, statement := range body {
			origin, doc, apart := *statement.Source(), "", 0
			switch statement := statement.(type) {
			case *plan.Define:
				if doc = statement.Doc; plan.Creation(statement.Value) != nil {
					apart = 1
				}
				// Blocks that are each one line here need no empty lines between them.
				origin.Spaced = origin.Spaced && (origin.Comments != nil || !strings.HasPrefix(origin.Address, "var."))
			case *plan.Do:
				apart = 1
			case *plan.Require:
				origin.Spaced = false
			}
			p.code.Space(apart)
			p.located(&origin, doc, writers[i])
			p.code.Space(apart)
		}
	}
}

func (p *printer) statement(statement plan.Stmt) (write func()) {
	do := func(call *syntax.Expr) func() { return func() { p.code.Do("", call) } }
	switch s := statement.(type) {
	case *plan.Define:
		return p.define(s)
	case *plan.Do:
		return do(p.data(s.Call))
	case *plan.Require:
		return p.require(s)
	case *plan.Each:
		var body func()
		clause := p.iterate(s.Iteration, true, func() { body = p.statements(s.Body) })
		return func() { p.code.For(clause, body) }
	case *plan.Defer:
		deferred := p.pulumi("deferred_output").Call()
		return func() { p.code.Statement(p.names.Name(s.Var)+", "+p.names.Name(s.Resolver)+" = ", deferred, "") }
	case *plan.Resolve:
		return do(syntax.Name(p.names.Name(s.Resolver)).Call(p.data(s.Value)))
	}
	return nil
}

func (p *printer) require(s *plan.Require) func() {
	failed := syntax.Not(p.typed(s.Test))
	var message *syntax.Expr
	p.assuming(s.Test, false, func() { message = p.typed(s.Message) })
	keyword, report := "raise ", "RunError"
	if s.Warn {
		keyword, report = "", "log.warn"
	}
	call := p.pulumi(report).Call(message)
	return func() {
		p.code.Statement("if ", failed, ":")
		p.code.Indented(func() { p.code.Do(keyword, call) })
	}
}

func (p *printer) define(s *plan.Define) func() {
	value, name := p.typed(s.Value), p.names.Name(s.Var)
	return func() {
		if p.module.Token != "" && !p.read[s.Var] {
			if plan.Creation(s.Value) != nil {
				p.code.Effect(value)
				return
			}
			name = "_" + name
		}
		if !isInferred(s.Value, value) {
			name += ": " + p.shortAnnotation(s.Var.Type, p.code.Room()-len(name+":  = ("))
		}
		p.code.Statement(name+" = ", value, "")
	}
}

// isInferred reports whether a variable has its type without an annotation.
func isInferred(e plan.Expr, code *syntax.Expr) bool {
	t := e.Type()
	switch e.(type) {
	case *plan.Read, *plan.Argument:
		return true
	case *plan.Literal:
		return !isNull(e)
	}
	if t.Kind == plan.Eventual {
		t = t.Elem
	}
	if code.Untyped {
		return isDynamic(e.Type())
	}
	return plan.Creation(e) != nil || t.Primitive() || t.SDK != nil || t.Kind == plan.Component
}
