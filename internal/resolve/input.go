package resolve

import (
	"fmt"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/azure"
	"github.com/stackferry/stackferry/ir"
)

// lowerInput declares a parameter, and returns what reading it gives. An input's default has to be
// constant, so any other becomes a local that stands in for null.
func (m *module) lowerInput(d *ir.Input) ir.Expr {
	s := scope{module: m, inDefault: new(bool)}
	input := &ir.Input{Node: d.Node, Name: m.spelled[d], Description: d.Description, Type: d.Type, Untyped: d.Untyped, Sensitive: d.Sensitive, NonNull: d.NonNull}
	m.parameters[d] = input
	m.declare(input)
	value := ref(input)
	fallback := s.within(frame{test: binary(ir.Equal, value, ir.Null())}).lower(d.Default)
	if *s.inDefault {
		fallback = nil
		m.note(d.Range, "the parameter "+d.Name+" has no default any more, since that was the address of the template", "Give it the address that the files are served from.")
	}
	schema := azure.SchemaOf(m.source, d.Schema)
	input.Schema = (&ir.Object{}).Add("type", ir.Text(schema.Kind()))
	m.inputs[input] = m.inputShape(d, schema, fallback)
	if fallback != nil && !reads(fallback, isComputed) {
		input.Default, input.NonNull = fallback, input.NonNull && m.kindOf(fallback) != nullKind
	} else if fallback == nil && !d.NonNull && !d.Untyped {
		input.Default = ir.Null()
	}
	if fallback != nil && m.requireWhereWithheld(d, value) {
		input.Default = nil
	}
	if secret := m.vaultSecret(d, value, fallback); secret != nil {
		fallback, input.Default = secret, nil
	}
	if fallback != nil && input.Default == nil {
		input.Default, input.NonNull = ir.Null(), false
		value = m.addLocal(d.Node, azure.Snake(d.Name), m.choose(binary(ir.NotEqual, value, ir.Null()), value, fallback))
		m.shaped(value, m.inputs[input])
	}
	if !d.Untyped {
		m.validate(input, schema)
	}
	return value
}

func isComputed(e ir.Expr) bool {
	switch e.(type) {
	case *ir.Literal, *ir.List, *ir.Object:
		return false
	}
	return true
}

// inputShape takes the members of an object or array from its declaration, or else from a value that it is known to get.
func (m *module) inputShape(d *ir.Input, schema azure.Schema, fallback ir.Expr) *shape {
	if d.Untyped {
		return m.given[d.Name]
	}
	declared := declaredShape(schema, shapeDepth)
	if declared.kind.primitive() || declared.element != nil || declared.members != nil {
		return declared
	}
	var examples []*shape
	if fallback != nil {
		examples = append(examples, m.shapeOf(fallback))
	}
	if given := m.given[d.Name]; given != nil {
		examples = append(examples, given)
	}
	for _, set := range m.sets {
		for _, given := range set.Values {
			if given.Input == d && given.Value != cty.NilVal {
				examples = append(examples, m.shapeOf(ir.Constant(given.Value)))
			}
		}
	}
	if like := opened(&shape{kind: arrayKind, members: each(examples, func(s *shape) member { return member{shape: s} })}, shapeDepth).item(); like.kind == declared.kind {
		return like
	}
	return declared
}

func (m *module) isGiven(d *ir.Input, how func(*ir.InputValue) bool) bool {
	return slices.ContainsFunc(m.sets, func(set *ir.ValueSet) bool {
		return slices.ContainsFunc(set.Values, func(given *ir.InputValue) bool { return given.Input == d && how(given) })
	})
}

func isWithheld(given *ir.InputValue) bool {
	return given.Value == cty.NilVal && given.Reference == cty.NilVal
}

// requireWhereWithheld keeps a secure parameter's default from standing in for a value of a parameter file, which
// is not copied. That file sets a second input instead, which insists on a value.
func (m *module) requireWhereWithheld(d *ir.Input, value ir.Expr) bool {
	if !m.isGiven(d, isWithheld) {
		return false
	}
	name := m.spelled[d]
	input := &ir.Input{
		Node: ir.Node{Range: d.Range}, Name: m.inputNames.Claim(name + "Required"), Type: cty.Bool, Default: ir.Bool(false), NonNull: true,
		Description: "Whether " + name + " has to be given, and may not take its default.",
	}
	input.Validations = []*ir.Condition{{
		Node: input.Node, Test: formula("!a || nonsensitive(sensitive(b != null))", ref(input), value),
		Message: ir.Text("Give " + name + " the value that it has in the template's parameter file."),
	}}
	m.requiringInputs[d] = input
	m.declare(input)
	m.note(d.Range, "the value that a parameter file gives the secure parameter "+d.Name+" is not copied", "Give it when you deploy with that file's values.")
	return true
}

// vaultSecret gives a parameter that a parameter file takes from a Key Vault a second input, which names the secret.
func (m *module) vaultSecret(d *ir.Input, value, fallback ir.Expr) ir.Expr {
	if !m.isGiven(d, func(given *ir.InputValue) bool { return given.Reference != cty.NilVal }) {
		return nil
	}
	input := &ir.Input{
		Node: ir.Node{Range: d.Range}, Name: m.inputNames.Claim(m.spelled[d] + "Reference"), Default: ir.Null(),
		Description: "The secret in a Key Vault that " + m.spelled[d] + " is read from, unless it is given.",
		Type:        cty.ObjectWithOptionalAttrs(map[string]cty.Type{"vault_id": cty.String, "name": cty.String, "version": cty.String}, []string{"version"}),
	}
	m.vaultInputs[d] = input
	m.declare(input)
	reference := ref(input)
	wanted := formula("a == null && b != null", value, reference)
	if fallback == nil {
		wanted = formula("a == null", value) // with neither, the look-up fails
	}
	s := scope{module: m}.within(frame{test: wanted})
	secret := s.secret(d.Range, attr(reference, "vault_id"), attr(reference, "name"), attr(reference, "version"))
	if fallback == nil {
		return secret
	}
	return m.choose(wanted, secret, fallback)
}

func (m *module) validate(input *ir.Input, schema azure.Schema) {
	value := ref(input)
	rule := func(test ir.Expr, message string) {
		if !input.NonNull {
			test = formula("a == null ? true : b", value, test)
		}
		input.Validations = append(input.Validations, &ir.Condition{Node: ir.Node{Range: input.Range}, Test: test, Message: ir.Text(message)})
	}
	if written, ok := schema.Member("allowedValues").(*ir.List); ok && len(written.Items) > 0 && !reads(written, looksComputed) {
		m.allowed[input] = written.Items
		rule(m.isAllowed(value, written), "The value of "+input.Name+" must be one of the allowed values.")
	}
	for _, measure := range []struct {
		name, noun string
		of         ir.Expr
	}{{"Value", "value", value}, {"Length", "length", apply("length", value)}} {
		var tests []ir.Expr
		var limits []string
		if least, ok := wholeNumber(schema.Member("min" + measure.name)); ok {
			tests, limits = append(tests, binary(ir.GreaterOrEqual, measure.of, ir.Number(least))), append(limits, fmt.Sprint("at least ", least))
		}
		if most, ok := wholeNumber(schema.Member("max" + measure.name)); ok {
			tests, limits = append(tests, binary(ir.LessOrEqual, measure.of, ir.Number(most))), append(limits, fmt.Sprint("at most ", most))
		}
		if tests != nil && (measure.name == "Value") == (schema.Kind() == "int") {
			rule(chain(ir.And, tests), fmt.Sprintf("The %s of %s must be %s.", measure.noun, input.Name, strings.Join(limits, " and ")))
		}
	}
}

func looksComputed(e ir.Expr) bool {
	text, _ := ir.TextOf(e)
	return strings.HasPrefix(text, "[")
}

// isAllowed ignores the letter case of text, as Azure does. The items of an array are each checked.
func (m *module) isAllowed(value ir.Expr, allowed *ir.List) ir.Expr {
	s := scope{module: m}
	switch k, item := m.kindOf(value), m.shapeOf(allowed).item().kind; {
	case k == textKind && item == textKind:
		return apply("contains", list(each(allowed.Items, s.lowerCase)...), s.lowerCase(value))
	case k == arrayKind && item != arrayKind:
		symbol, one := m.bound("item", m.shapeOf(allowed).item())
		return apply("alltrue", &ir.For{ValueSymbol: symbol, Collection: value, Value: m.isAllowed(one, allowed)})
	}
	return s.contains(allowed, value)
}

func (m *module) valueSets() []*ir.ValueSet {
	return each(m.sets, func(set *ir.ValueSet) *ir.ValueSet {
		return &ir.ValueSet{Name: set.Name, Values: each(set.Values, func(given *ir.InputValue) *ir.InputValue {
			if given.Reference != cty.NilVal {
				return &ir.InputValue{Node: given.Node, Input: m.vaultInputs[given.Input], Value: given.Reference}
			}
			if input := m.requiringInputs[given.Input]; input != nil {
				return &ir.InputValue{Node: given.Node, Input: input, Value: cty.True}
			}
			return &ir.InputValue{Node: given.Node, Input: m.parameters[given.Input], Value: given.Value}
		})}
	})
}
