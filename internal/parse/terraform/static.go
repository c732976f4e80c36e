package terraform

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"

	"github.com/stackferry/stackferry/internal/parse/source"
	"github.com/stackferry/stackferry/ir"
)

// constantValue reads an expression that may not refer to anything. The value is cty.NilVal after an error.
func (s *scope) constantValue(e hclsyntax.Expression) (ir.Expr, cty.Value) {
	before, was := s.errors, s.constant
	s.constant = true
	result := s.expr(e)
	s.constant = was
	if s.errors > before {
		return result, cty.NilVal
	}
	if literal, ok := result.(*ir.Literal); ok {
		return result, literal.Value
	}
	value, err := (&ir.Evaluator{Budget: ir.FoldBudget}).Value(result)
	if errors.Is(err, ir.ErrBudget) {
		s.fail(result.Where(), fmt.Sprintf("the value takes more than the limit of %d steps to compute", ir.FoldBudget), "")
	} else if err != nil {
		s.fail(result.Where(), "the value cannot be computed", "Check the types of its operands, and its keys and indexes.")
	}
	return result, value
}

func (p *parser) constantArgument(m *member) (ir.Expr, cty.Value) {
	s := scope{parser: p, file: m.file}
	result, value := s.constantValue(m.value)
	addAbove(&m.Node, s.strays)
	return result, value
}

// primitive reads a constant argument as the given type. It reports false for one that is absent, null or wrong.
func (p *parser) primitive(m *member, want cty.Type) (cty.Value, bool) {
	if m == nil {
		return cty.NilVal, false
	}
	e, value := p.constantArgument(m)
	if value == cty.NilVal || value.IsNull() {
		return cty.NilVal, false
	}
	value, err := convert.Convert(value, want)
	if err != nil {
		p.fail(e.Where(), fmt.Sprintf("%s must be a %s", m.name, want.FriendlyName()), "")
	}
	return value, err == nil
}

func (p *parser) text(m *member) string {
	if value, ok := p.primitive(m, cty.String); ok {
		return value.AsString()
	}
	return ""
}

func (p *parser) flag(m *member, fallback bool) bool {
	if value, ok := p.primitive(m, cty.Bool); ok {
		return value.True()
	}
	return fallback
}

// unquoted returns the expression that stands in a JSON string or in the quotes of Terraform 0.11,
// where a reference or keyword is wanted, and the scope to read it in. It is nil after an error.
func (s *scope) unquoted(e hclsyntax.Expression) (*scope, hclsyntax.Expression) {
	switch e := e.(type) {
	case *jsonString:
		if !strings.HasPrefix(jsonText(e), "${") {
			return s.embedded(jsonText(e), e.SrcRange, source.HCL)
		}
		inner, parsed := s.embedded(jsonText(e), e.SrcRange, source.Template)
		return inner.unquoted(parsed)
	case *hclsyntax.TemplateExpr:
		if e.IsStringLiteral() {
			if text, _ := e.Value(nil); text.Type() == cty.String {
				return s.embedded(text.AsString(), e.SrcRange, source.HCL)
			}
		}
	case *hclsyntax.TemplateWrapExpr:
		return s, e.Wrapped
	case *hclsyntax.ObjectConsKeyExpr:
		return s.unquoted(e.Wrapped)
	}
	return s, e
}

// traversal reads a name with any attributes and constant keys. It is nil after an error.
func (s *scope) traversal(e hclsyntax.Expression, wanted string) hcl.Traversal {
	_, parsed := s.unquoted(e)
	if parsed == nil {
		return nil
	}
	traversal, diags := hcl.AbsTraversalForExpr(parsed)
	if diags.HasErrors() {
		s.fail(s.at(e.Range()), "expected "+wanted, "")
	}
	return traversal
}

// keyword reads one of the allowed words. It is empty after an error.
func (s *scope) keyword(e hclsyntax.Expression, allowed ...string) string {
	wanted := "one of: " + strings.Join(allowed, ", ")
	switch traversal := s.traversal(e, wanted); {
	case traversal == nil:
	case len(traversal) == 1 && slices.Contains(allowed, traversal.RootName()):
		return traversal.RootName()
	default:
		s.unknown(s.at(e.Range()), "expected "+wanted, traversal.RootName(), allowed)
	}
	return ""
}

// elements returns those of an argument that must be a list written in place. The argument may be nil.
func (s *scope) elements(m *member) []hclsyntax.Expression {
	if m == nil || isNull(m.value) {
		return nil
	}
	s.file = m.file
	tuple, ok := m.value.(*hclsyntax.TupleConsExpr)
	if !ok {
		s.fail(s.at(m.value.Range()), m.name+" must be a list in brackets", "It cannot be computed.")
		return nil
	}
	s.keepComments(tuple.SrcRange, tuple.Exprs...)
	addAbove(&m.Node, s.takeStrays(0))
	return tuple.Exprs
}

// references reads a list of references to declarations, such as depends_on.
func (s *scope) references(m *member) []ir.Expr {
	var found []ir.Expr
	for _, element := range s.elements(m) {
		inner, parsed := s.unquoted(element)
		if parsed == nil {
			continue
		}
		before := s.errors
		reference := inner.expr(parsed)
		if ir.TargetOf(reference) == nil && s.errors == before {
			s.fail(s.at(element.Range()), "an element of "+m.name+" must be a reference", "Name a resource, as in aws_vpc.main.")
		}
		found = append(found, reference)
	}
	return found
}
