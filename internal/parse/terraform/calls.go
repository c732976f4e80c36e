package terraform

import (
	"fmt"
	"slices"

	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/ir"
)

func (s *scope) decodeCall(d *ir.ModuleCall, b *member) {
	d.ConstructPath = b.constructPath
	source, sourceKnown := s.settled(s.required(b, "source"))
	version, versionKnown := s.settled(b.get("version"))
	d.Source, d.Version = source, version
	d.DependsOn = s.references(b.get("depends_on"))
	d.Providers = s.providerPasses(b.get("providers"))
	d.Repetition = s.repetition(b)
	d.Arguments = s.body(b, s.onlyArguments(moduleShape.payload(b)), nil)
	if quiet := b.get("ignore_nested_deprecations"); quiet != nil {
		s.note(quiet.head, "ignore_nested_deprecations is left out: it only hides warnings", "")
	}
	if !sourceKnown || !versionKnown || b.get("source") == nil {
		return
	}
	if called := s.module.load(d, b.get("source").Range); called != nil {
		d.Module, s.module.called[d] = called.result, called
		if !called.broken {
			s.checkArguments(d, b, called)
		}
	}
}

// settled reads a module's source or version, which may be computed from constant inputs. The argument may be nil.
func (s *scope) settled(m *member) (string, bool) {
	if m == nil || isNull(m.value) {
		return "", true
	}
	before := s.errors
	e := s.argument(m)
	if text, ok := ir.TextOf(e); ok || s.errors > before {
		return text, ok
	}
	evaluator := &ir.Evaluator{Budget: ir.FoldBudget}
	evaluator.Bind = s.module.constants(evaluator)
	value, err := evaluator.Value(&ir.Template{Parts: []ir.Expr{e}})
	if err != nil {
		s.gap(m.Range, fmt.Sprintf("the module's %s has no one value at conversion time", m.name),
			"Write it out, or compute it only from const variables of the root module that have one value.")
		return string(m.value.Range().SliceBytes(m.file.text)), false
	}
	s.note(m.Range, fmt.Sprintf("the module's %s is fixed as %q", m.name, value.AsString()), "Convert again to use another.")
	return value.AsString(), true
}

// constants binds the locals, and the const inputs that have the same value in every deployment.
func (m *module) constants(evaluator *ir.Evaluator) func(ir.Expr) (cty.Value, bool) {
	computing := map[*ir.Local]bool{}
	return func(e ir.Expr) (cty.Value, bool) {
		ref, ok := e.(*ir.Ref)
		if !ok {
			return cty.NilVal, false
		}
		if local, ok := ref.Target.(*ir.Local); ok && !computing[local] {
			computing[local] = true
			defer delete(computing, local)
			value, err := evaluator.Value(local.Value)
			return value, err == nil
		}
		if input, ok := ref.Target.(*ir.Input); ok && input.Const && !input.Sensitive && m.isRoot() {
			return m.onlyValue(input)
		}
		return cty.NilVal, false
	}
}

func (p *parser) onlyValue(input *ir.Input) (cty.Value, bool) {
	value, known := ir.Fold(input.Default)
	for _, set := range p.program.Values {
		for _, given := range set.Values {
			if given.Input != input {
				continue
			}
			if given.Value == cty.NilVal || known && set.Name != "" && !given.Value.RawEquals(value) {
				return cty.NilVal, false
			}
			value, known = given.Value, true
		}
	}
	if !known {
		return cty.NilVal, false
	}
	value, err := input.Convert(value)
	return value, err == nil
}

func (s *scope) providerPasses(m *member) []ir.ProviderPass {
	if m == nil || isNull(m.value) {
		return nil
	}
	s.file = m.file
	object, ok := m.value.(*hclsyntax.ObjectConsExpr)
	if !ok {
		s.fail(m.Range, "providers must be a map in braces", "Write it as in { aws = aws.west }.")
		return nil
	}
	var passes []ir.ProviderPass
	for _, item := range object.Items {
		pass := ir.ProviderPass{Inside: s.providerRef(item.KeyExpr), Outside: s.configuredProvider(item.ValueExpr)}
		if slices.ContainsFunc(passes, func(other ir.ProviderPass) bool { return other.Inside == pass.Inside }) {
			s.fail(s.at(item.KeyExpr.Range()), fmt.Sprintf("%s is passed twice", pass.Inside), "")
		}
		passes = append(passes, pass)
	}
	return passes
}

func (s *scope) checkArguments(d *ir.ModuleCall, b *member, called *module) {
	given := make(map[*ir.Input]bool, len(d.Arguments.Items))
	for _, item := range d.Arguments.Items {
		input := called.input(item.Name)
		if input == nil {
			s.unknown(item.Range, fmt.Sprintf("%s has no variable named %q", d.Address(), item.Name), item.Name, called.inputNames())
			continue
		}
		given[input] = true
		if value, ok := ir.Fold(item.Value); ok && !value.IsNull() {
			s.checkValue(input, value, item.Range, "the value")
		}
	}
	for _, input := range ir.All[*ir.Input](called.result) {
		if input.Default == nil && !given[input] {
			s.fail(b.head, fmt.Sprintf("%s needs a value for %q", d.Address(), input.Name),
				fmt.Sprintf("The variable at %s has no default.", input.Place()))
		}
	}
	for _, r := range called.result.Requirements {
		for _, alias := range r.Aliases {
			needed := ir.ProviderRef{Name: r.Name, Alias: alias}
			if !slices.ContainsFunc(d.Providers, func(pass ir.ProviderPass) bool { return pass.Inside == needed }) {
				s.fail(b.head, fmt.Sprintf("%s needs the provider configuration %s", d.Address(), needed), "Pass it in providers.")
			}
		}
	}
}
