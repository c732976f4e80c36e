// Package lift turns a Terraform program of azapi resources into an ARM template.
package lift

import (
	"cmp"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/azure"
	"github.com/stackferry/stackferry/ir"
)

// lifter is the state of one call of Program.
type lifter struct {
	program     *ir.Program
	diagnostics ir.Diagnostics
	modules     map[*ir.Module]*module
	steps       int
}

// module is the state of turning one Terraform module into a template.
type module struct {
	*lifter
	source, result *ir.Module
	// home is the id of the resource group that the template is deployed into, or nil for a subscription.
	home ir.Expr
	// given has the kinds of the arguments of a call.
	given map[string]kind
	// values has what reading an input or a local gives.
	values     map[ir.Declaration]ir.Expr
	parameters map[*ir.Input]*ir.Input
	symbols    map[ir.Declaration]string
	localNames azure.Names
	// outer is set for the two halves of a root module that is split: the subscription's part, and the group's.
	outer, inner bool
}

// Program gives the template for a program, which it does not change. Each gap among the diagnostics is also declared in the root module.
func Program(source *ir.Program) (*ir.Program, ir.Diagnostics) {
	l := &lifter{program: &ir.Program{Name: source.Name, Sources: source.Sources}, modules: map[*ir.Module]*module{}}
	root := l.newModule(source.Root())
	if root.home = root.findHome(); root.home == nil && root.makesOnlyGroupResources() {
		root.result.Deployment.Scope = ir.GroupScope
	}
	if root.home != nil && !root.takeHomeFromDeployment() {
		root.split()
	} else {
		root.liftAll()
	}
	for _, set := range source.Values {
		lifted := &ir.ValueSet{Name: set.Name}
		for _, given := range set.Values {
			if parameter := root.parameters[given.Input]; parameter != nil {
				lifted.Values = append(lifted.Values, &ir.InputValue{Node: ir.Node{Range: given.Range}, Input: parameter, Value: converted(given.Input, given.Value)})
			}
		}
		l.program.Values = append(l.program.Values, lifted)
	}
	root.result.AddGaps(l.diagnostics)
	return l.program, l.diagnostics
}

// converted gives a value the input's type and the defaults of its attributes, as Terraform would.
func converted(input *ir.Input, value cty.Value) cty.Value {
	if value != cty.NilVal {
		if typed, err := input.Convert(value); err == nil {
			return typed
		}
	}
	return value
}

func (l *lifter) newModule(source *ir.Module) *module {
	header := (&ir.Object{}).Add("languageVersion", ir.Text("2.0"))
	m := &module{
		lifter: l, source: source, given: map[string]kind{},
		result: &ir.Module{Name: source.Name, Dir: source.Dir, Deployment: &ir.Deployment{Scope: ir.SubscriptionScope, Header: header, Symbolic: true}},
		values: map[ir.Declaration]ir.Expr{}, parameters: map[*ir.Input]*ir.Input{}, symbols: map[ir.Declaration]string{}, localNames: azure.Names{},
	}
	names := azure.Names{}
	for _, d := range source.Declarations {
		switch d := d.(type) {
		case *ir.Resource:
			if d.Mode == ir.Managed {
				m.symbols[d] = names.Claim(strings.ReplaceAll(d.Name, "-", "_"))
			}
		case *ir.ModuleCall:
			m.symbols[d] = names.Claim(strings.ReplaceAll(d.Name, "-", "_"))
		}
	}
	l.program.Modules = append(l.program.Modules, m.result)
	return m
}

func (l *lifter) report(severity ir.Severity, at ir.Range, summary, advice string) {
	d := ir.Diagnostic{Severity: severity, Summary: summary, Advice: advice, Range: at}
	if !slices.Contains(l.diagnostics, d) {
		l.diagnostics = append(l.diagnostics, d)
	}
}

func (l *lifter) note(at ir.Range, summary, advice string) {
	l.report(ir.SeverityNote, at, summary, advice)
}

func (m *module) declare(d ir.Declaration) { m.result.Declarations = append(m.result.Declarations, d) }

func (m *module) liftAll() {
	if m.home != nil {
		m.result.Deployment.Scope = ir.GroupScope
	}
	for _, input := range ir.All[*ir.Input](m.source) {
		m.liftInput(input)
	}
	for _, d := range m.source.Declarations {
		s := scope{module: m, at: d.Info().Range}
		switch d := d.(type) {
		case *ir.Resource:
			if !m.outer && !m.inner || m.outer == m.isOutside(d) {
				s.liftResource(d)
			}
		case *ir.ModuleCall:
			if !m.outer {
				s.liftCall(d)
			}
		case *ir.Output:
			if !m.outer {
				s.liftOutput(d)
			}
		case *ir.Unconverted:
			s.gap(d.Reason, d.Advice)
		case *ir.Check:
			m.note(d.Range, "the check is left out, since a template has no warnings", "")
		case *ir.Removal:
			if d.Destroy {
				s.gap("a template cannot delete what it no longer declares", "Delete it by hand, and remove the block.")
			}
		}
	}
}

func schema(k kind, secret bool, description string) *ir.Object {
	name := map[kind]string{textKind: "string", numberKind: "int", boolKind: "bool", listKind: "array", setKind: "array"}[k]
	name = cmp.Or(name, "object")
	if secret && (name == "string" || name == "object") {
		name = "secure" + name
	}
	declared := (&ir.Object{}).Add("type", ir.Text(name))
	if description != "" {
		declared.Add("metadata", (&ir.Object{}).Add("description", ir.Text(description)))
	}
	return declared
}

func hasSecureType(k kind) bool { return k == textKind || k == mapKind || k == anyKind }

func (m *module) liftInput(d *ir.Input) {
	if m.values[d] != nil {
		return // it stands for the deployment's own group
	}
	s, k := scope{module: m, at: d.Range}, m.inputKind(d)
	secret := d.Sensitive || d.Ephemeral
	parameter := &ir.Input{Node: ir.Node{Range: d.Range}, Name: d.Name, Type: d.Type, Sensitive: secret, Schema: schema(k, secret, describe(d.Description, d.Node))}
	m.parameters[d], m.values[d] = parameter, &ir.Ref{Target: parameter}
	m.declare(parameter)
	switch {
	case secret && !hasSecureType(k):
		s.gap("a template can keep only text and objects secret, and "+d.Name+" is neither", "Make it a string, or put it in an object.")
	case k == anyKind:
		s.gap("a parameter needs a type, and that of "+d.Name+" cannot be told", "Give the variable a type.")
	case k == setKind:
		m.values[d] = s.asSet(m.values[d], d.Type.ElementType() == cty.String)
	}
	if value, ok := ir.Fold(d.Default); ok && !value.IsNull() {
		parameter.Default = ir.Constant(converted(d, value))
		if number := converted(d, value); k == numberKind && !number.AsBigFloat().IsInt() {
			s.gap("the parameters of a template are whole numbers, and the default of "+d.Name+" is not", "Make it a string.")
		}
	} else if d.Default != nil {
		parameter.Schema.Add("nullable", ir.Bool(true))
	}
	if hasOptional(d.Type) {
		m.values[d] = s.withDefaults(m.values[d], d.Type, d.TypeDefaults)
	}
	for _, rule := range d.Validations {
		if !constrain(parameter.Schema, d, rule.Test) && !m.inner {
			m.note(rule.Range, "a rule for "+d.Name+" is left out, since a parameter has only allowed values and bounds", "")
		}
	}
}

// describe falls back on the comment above a declaration.
func describe(description string, node ir.Node) string {
	if description == "" && node.Comments != nil {
		return strings.Join(node.Comments.Above, "\n")
	}
	return description
}

// constrain adds a rule to a parameter's declaration, and reports whether it has such a form.
func constrain(declared *ir.Object, d *ir.Input, test ir.Expr) bool {
	isInput := func(e ir.Expr) bool { read, ok := e.(*ir.Ref); return ok && read.Target == ir.Declaration(d) }
	switch e := test.(type) {
	case *ir.Call:
		if tried := argumentsOf(e, "can"); tried != nil { // the parameter's type says as much
			return slices.ContainsFunc(slices.Concat(argumentsOf(tried[0], "concat"), argumentsOf(tried[0], "keys")), isInput)
		}
		if e.Function.Name != "contains" || !isInput(e.Args[1]) {
			return false
		}
		allowed, ok := ir.Fold(e.Args[0])
		if ok && declared.Get("allowedValues") == nil {
			declared.Add("allowedValues", ir.Constant(allowed))
			return true
		}
	case *ir.Binary:
		if e.Op == ir.And {
			return constrain(declared, d, e.Left) && constrain(declared, d, e.Right)
		}
		name, measured := map[ir.Operator]string{ir.GreaterOrEqual: "min", ir.LessOrEqual: "max"}[e.Op], e.Left
		if length := argumentsOf(e.Left, "length"); length != nil {
			name, measured = name+"Length", length[0]
		} else {
			name += "Value"
		}
		if bound, ok := e.Right.(*ir.Literal); ok && strings.HasPrefix(name, "m") && isInput(measured) && declared.Get(name) == nil {
			declared.Add(name, bound)
			return true
		}
	}
	return false
}

func (s scope) liftOutput(d *ir.Output) {
	k := s.kindOf(d.Value)
	output := &ir.Output{Node: ir.Node{Range: d.Range}, Name: d.Name, Sensitive: d.Sensitive, Value: s.liftCopying(d.Value)}
	if k == anyKind {
		// What a resource returns is nearly always text, and Azure refuses an output of another type.
		k = textKind
		s.note(d.Range, "the type of the output "+d.Name+" is not known, and is taken to be string", "Change it in the template if it is another.")
	}
	if d.Sensitive && !hasSecureType(k) {
		s.gap("a template can keep only text and objects secret, and the output "+d.Name+" is neither", "Put it in an object.")
	}
	output.Schema = schema(k, d.Sensitive, describe(d.Description, d.Node))
	if choice, ok := d.Value.(*ir.Conditional); ok && (isNull(choice.Then) || isNull(choice.Else)) || isNull(d.Value) || argumentsOf(d.Value, "one") != nil {
		output.Schema.Add("nullable", ir.Bool(true))
	}
	s.noteRules(d.Preconditions)
	s.declare(output)
}

func (s scope) noteRules(rules []*ir.Condition) {
	for _, rule := range rules {
		s.note(rule.Range, "the condition is left out, since a template has no such rules", "")
	}
}

// split makes a subscription template that deploys the rest into the group, which it may make first.
func (m *module) split() {
	inner := m.newModule(m.source)
	inner.home, inner.inner, m.outer = m.home, true, true
	m.home = nil
	m.liftAll()
	inner.liftAll()
	s := scope{module: m, at: inner.home.Where()}
	name := azure.Names{}
	for _, symbol := range m.symbols {
		name.Claim(symbol)
	}
	call := s.newCall(ir.Node{Range: m.source.Declarations[0].Info().Range}, name.Claim("resources"), inner, inner.home)
	for _, r := range ir.All[*ir.Resource](m.result) {
		call.DependsOn = append(call.DependsOn, ir.Text(r.Name))
	}
	for _, parameter := range ir.All[*ir.Input](m.result) {
		call.Arguments.Add(parameter.Name, &ir.Ref{Target: parameter})
	}
	m.declare(call)
	for _, output := range ir.All[*ir.Output](inner.result) {
		forwarded := *output
		forwarded.Value = outputOf(ir.Text(call.Name), output)
		m.declare(&forwarded)
	}
}
