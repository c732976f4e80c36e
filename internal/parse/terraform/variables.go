package terraform

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/ext/typeexpr"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"

	"github.com/stackferry/stackferry/ir"
)

var reservedInputNames = []string{"source", "version", "providers", "count", "for_each", "depends_on", "lifecycle", "locals", "provider", "_"}

func (s *scope) decodeInput(d *ir.Input, b *member) {
	if slices.Contains(reservedInputNames, d.Name) {
		s.fail(b.head, fmt.Sprintf("a variable cannot be named %q", d.Name), "The name has a meaning of its own in module blocks.")
	}
	d.Description, d.Deprecated = s.text(b.get("description")), s.text(b.get("deprecated"))
	d.Sensitive, d.Ephemeral = s.flag(b.get("sensitive"), false), s.flag(b.get("ephemeral"), false)
	d.Const, d.NonNull = s.flag(b.get("const"), false), !s.flag(b.get("nullable"), true)
	d.Type, d.Untyped = cty.DynamicPseudoType, b.get("type") == nil
	if !d.Untyped {
		d.Type, d.TypeDefaults = s.typeArgument(b.get("type"))
	}
	if given := b.get("default"); given != nil {
		var value cty.Value
		switch d.Default, value = s.constantArgument(given); {
		case value == cty.NilVal:
		case value.IsNull() && d.NonNull:
			s.fail(d.Default.Where(), fmt.Sprintf("the default of %s is null, but it is not nullable", d.Address()), "")
		default:
			s.checkValue(d, value, d.Default.Where(), "the default")
			s.checkFormerTypes(d, given, value)
		}
	}
	d.Validations = s.conditions(b.all("validation"))
}

// checkFormerTypes finds a default that the types which were overridden have changed.
func (s *scope) checkFormerTypes(d *ir.Input, given *member, written cty.Value) {
	if len(given.formerTypes) == 0 {
		return
	}
	value := written
	for _, typeMember := range given.formerTypes {
		var former ir.Input
		former.Type, former.TypeDefaults = s.typeArgument(typeMember)
		if converted, err := former.Convert(value); err == nil {
			value = converted
		}
	}
	want, wantErr := d.Convert(value)
	got, gotErr := d.Convert(written)
	if wantErr == nil && gotErr == nil && !got.RawEquals(want) {
		s.gap(given.head, fmt.Sprintf("the default of %s is shaped by a type that an override file replaces", d.Address()),
			"Set the default in the override file too.")
	}
}

// checkValue reports a value that an input cannot take. It never quotes the value.
func (r *report) checkValue(input *ir.Input, value cty.Value, at ir.Range, what string) {
	if value.IsNull() {
		if input.NonNull && input.Default == nil {
			r.fail(at, fmt.Sprintf("%s of %s is null, but it is not nullable", what, input.Address()), "")
		}
		return
	}
	if _, err := input.Convert(value); err != nil {
		summary := fmt.Sprintf("%s of %s does not fit its type", what, input.Address())
		if !input.Sensitive { // the cause may name keys
			summary += ": " + pathOfError(err) + err.Error()
		}
		r.fail(at, summary, "The type is "+typeexpr.TypeString(input.Type)+".")
	}
}

func pathOfError(err error) string {
	pathError, ok := errors.AsType[cty.PathError](err)
	if !ok || len(pathError.Path) == 0 {
		return ""
	}
	var text strings.Builder
	for _, step := range pathError.Path {
		switch step := step.(type) {
		case cty.GetAttrStep:
			text.WriteString("." + step.Name)
		case cty.IndexStep:
			if key, err := convert.Convert(step.Key, cty.String); err == nil && key.IsKnown() && !key.IsNull() {
				text.WriteString("[" + key.AsString() + "]")
			}
		}
	}
	return "at " + text.String() + ", "
}

func (s *scope) typeArgument(m *member) (cty.Type, *typeexpr.Defaults) {
	s.file = m.file
	if _, quoted := m.value.(*hclsyntax.TemplateExpr); quoted {
		s.fail(s.at(m.value.Range()), "a type cannot be quoted", "Remove the quotes, and write list(string) or map(string) for a list or a map.")
		return cty.DynamicPseudoType, nil
	}
	inner, e := s.unquoted(m.value)
	if e == nil {
		return cty.DynamicPseudoType, nil
	}
	switch hcl.ExprAsKeyword(e) {
	case "list":
		return cty.List(cty.DynamicPseudoType), nil
	case "map":
		return cty.Map(cty.DynamicPseudoType), nil
	}
	if !inner.quoted && m.Start.Line != m.End.Line {
		addAbove(&m.Node, inner.typeComments(e))
	}
	return inner.typeConstraint(e)
}

func (s *scope) typeConstraint(e hclsyntax.Expression) (cty.Type, *typeexpr.Defaults) {
	before := s.errors
	if e = s.foldOptionalDefaults(e); s.errors > before {
		return cty.DynamicPseudoType, nil
	}
	constraint, defaults, diags := typeexpr.TypeConstraintWithDefaults(e)
	if !s.accept(diags) {
		return cty.DynamicPseudoType, nil
	}
	return constraint, defaults
}

// foldOptionalDefaults computes the defaults in a type, which HCL would do with no bound on the work.
// It gives a copy, since other conversions may be reading the same syntax tree.
func (s *scope) foldOptionalDefaults(e hclsyntax.Expression) hclsyntax.Expression {
	switch e := e.(type) {
	case *hclsyntax.FunctionCallExpr:
		call := *e
		call.Args = slices.Clone(e.Args)
		if e.Name == "optional" && len(e.Args) == 2 {
			_, value := s.constantValue(e.Args[1])
			call.Args[1] = &hclsyntax.LiteralValueExpr{Val: value, SrcRange: e.Args[1].Range()}
		}
		if len(e.Args) > 0 {
			call.Args[0] = s.foldOptionalDefaults(e.Args[0])
		}
		return &call
	case *hclsyntax.ObjectConsExpr:
		object := *e
		object.Items = slices.Clone(e.Items)
		for i, item := range e.Items {
			object.Items[i].ValueExpr = s.foldOptionalDefaults(item.ValueExpr)
		}
		return &object
	case *hclsyntax.TupleConsExpr:
		tuple := *e
		tuple.Exprs = slices.Clone(e.Exprs)
		for i, element := range e.Exprs {
			tuple.Exprs[i] = s.foldOptionalDefaults(element)
		}
		return &tuple
	}
	return e
}

// typeComments returns the comments on the attributes of object types, each led by the attribute's name.
func (s *scope) typeComments(e hclsyntax.Expression) []string {
	var lines []string
	switch e := e.(type) {
	case *hclsyntax.FunctionCallExpr:
		if len(e.Args) > 0 {
			return s.typeComments(e.Args[0])
		}
	case *hclsyntax.ObjectConsExpr:
		nodes := make([]*ir.Node, len(e.Items))
		for i, item := range e.Items {
			nodes[i] = &ir.Node{Range: rangeOf(hcl.RangeBetween(item.KeyExpr.Range(), item.ValueExpr.Range()))}
		}
		lines = layOut(s.file.text, e.SrcRange.Start.Byte, e.SrcRange.End.Byte, nodes)
		for i, item := range e.Items {
			if own := allLines(nodes[i].Comments); len(own) > 0 {
				own[0] = hcl.ExprAsKeyword(item.KeyExpr) + ": " + own[0]
				lines = append(lines, own...)
			}
			lines = append(lines, s.typeComments(item.ValueExpr)...)
		}
	}
	return lines
}

func (s *scope) decodeOutput(d *ir.Output, b *member) {
	d.Description, d.Deprecated = s.text(b.get("description")), s.text(b.get("deprecated"))
	d.Sensitive, d.Ephemeral = s.flag(b.get("sensitive"), false), s.flag(b.get("ephemeral"), false)
	if given := b.get("type"); given != nil {
		d.Type, d.TypeDefaults = s.typeArgument(given)
	}
	d.Value = s.argument(s.required(b, "value"))
	d.DependsOn = s.references(b.get("depends_on"))
	d.Preconditions = s.conditions(b.all("precondition"))
}

func (s *scope) conditions(blocks []*member) []*ir.Condition {
	var conditions []*ir.Condition
	for _, b := range blocks {
		test, message := s.argument(s.required(b, "condition")), s.argument(s.required(b, "error_message"))
		conditions = append(conditions, &ir.Condition{Node: b.place(), Test: test, Message: message})
	}
	return conditions
}
