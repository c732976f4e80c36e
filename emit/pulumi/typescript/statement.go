package typescript

import (
	"strings"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
	"github.com/stackferry/stackferry/ir"
)

// blank leaves one empty line, except at the start of a block.
func (p *printer) blank() {
	if !p.fresh {
		p.Newline()
	}
	p.fresh = true
}

func (p *printer) comment(lines []string) {
	for _, text := range lines {
		for _, line := range commentLines(text) {
			p.line(strings.TrimRight("// "+line, " \t"))
		}
	}
}

func (p *printer) commentsAbove(comments *ir.Comments) {
	if comments == nil {
		return
	}
	for _, paragraph := range comments.Detached {
		p.comment(paragraph)
		p.Newline()
	}
	p.comment(comments.Above)
}

// commentsAfter writes the comments that follow a node, and leaves their last line open.
func (p *printer) commentsAfter(comments *ir.Comments) {
	if comments == nil {
		return
	}
	if comments.Beside != "" {
		p.Text(" // ", strings.Join(commentLines(comments.Beside), " "))
		p.Break()
	}
	for _, text := range comments.Below {
		for _, line := range commentLines(text) {
			p.Newline()
			p.Text(strings.TrimRight("// "+line, " \t"))
		}
	}
}

func (p *printer) documentation(text string) {
	if text == "" {
		return
	}
	lines := commentLines(strings.ReplaceAll(text, "*/", `*\/`))
	if len(lines) == 1 {
		p.line("/** ", lines[0], " */")
		return
	}
	p.line("/**")
	for _, line := range lines {
		p.line(strings.TrimRight(" * "+line, " \t"))
	}
	p.line(" */")
}

// located writes the lines of a declaration, with its comments, and notes where they are.
func (p *printer) located(origin *plan.Origin, doc string, apart bool, content func()) {
	if apart || origin.Spaced {
		p.blank()
	}
	p.commentsAbove(origin.Comments)
	p.documentation(doc)
	mapped := origin.Address != ""
	if mapped {
		p.origins = append(p.origins, origin)
		p.Mark()
	}
	content()
	if mapped {
		p.Mark()
	}
	p.commentsAfter(origin.Comments)
	p.Newline()
	p.flush()
	p.fresh = false
}

func (p *printer) statements(body []plan.Stmt) {
	wasLarge := false
	for _, statement := range body {
		origin, doc, large := *statement.Source(), "", false
		switch statement := statement.(type) {
		case *plan.Define:
			doc, large = statement.Doc, plan.Creation(statement.Value) != nil
			// Blocks that are each one line here need no empty lines between them.
			if strings.HasPrefix(origin.Address, "var.") && origin.Comments == nil {
				origin.Spaced = false
			}
		case *plan.Do:
			large = true
		case *plan.Require:
			origin.Spaced = false
		}
		p.located(&origin, doc, large || wasLarge, func() { p.statement(statement) })
		wasLarge = large
	}
}

func (p *printer) statement(statement plan.Stmt) {
	switch s := statement.(type) {
	case *plan.Define:
		p.constant(p.names.Name(s.Var), s.Value, s.Var.Compared)
	case *plan.Do:
		p.value(s.Call)
		p.Text(";")
	case *plan.Require:
		p.require(s)
	case *plan.Each:
		mark := p.names.Mark()
		walk := p.walkOf(s.Iteration, true)
		p.Text("for (const ", p.pattern(walk), " of ")
		p.source(walk)
		p.braces(func() {
			for i, inner := range s.Body {
				if i > 0 {
					p.Newline()
				}
				p.statement(inner)
			}
		})
		p.names.Release(mark)
	case *plan.Defer:
		p.Text("const [", p.names.Name(s.Var), ", ", p.names.Name(s.Resolver), "] = pulumi.deferredOutput<")
		p.typeName(s.Var.Type.Elem)
		p.Text(">();")
	case *plan.Resolve:
		p.Text(p.names.Name(s.Resolver), "(")
		p.value(s.Value)
		p.Text(");")
	}
}

// braces closes the head of an if or a for, and writes its body.
func (p *printer) braces(content func()) {
	p.Text(") {")
	p.Indent()
	p.Newline()
	content()
	p.Dedent()
	p.Newline()
	p.Text("}")
}

func (p *printer) require(s *plan.Require) {
	p.Text("if (")
	if negation, ok := s.Test.(*plan.Unary); ok {
		p.expr(negation.Operand, lowest)
	} else if test, ok := s.Test.(*plan.IsNull); ok {
		p.expr(&plan.IsNull{Typed: test.Typed, Value: test.Value, Not: !test.Not}, lowest)
	} else {
		p.Text("!")
		p.expr(s.Test, prefix)
	}
	p.braces(func() {
		p.Text(map[bool]string{true: "pulumi.log.warn(", false: "throw new Error("}[s.Warn])
		p.assuming(s.Test, false, func() { p.value(s.Message) })
		p.Text(");")
	})
}

// constant declares a name, with its type where TypeScript would infer another.
func (p *printer) constant(name string, e plan.Expr, compared bool) {
	p.Text("const ", name)
	t := e.Type()
	switch {
	case t.Nullable && t.Kind != plan.Any && isNull(e): // a declared type would be narrowed to undefined
		p.Text(" = ")
		p.expr(e, lowest)
	case !infers(e) || compared && t.Primitive() && hasLiteralType(e):
		p.Text(": ")
		p.typeName(t)
		fallthrough
	default:
		p.Text(" = ")
		p.value(e)
	}
	p.Text(";")
}
