package resolve

import (
	"slices"

	"github.com/stackferry/stackferry/internal/azure"
	"github.com/stackferry/stackferry/ir"
)

// module is the state of resolving one template.
type module struct {
	*resolver
	source, result *ir.Module
	target         ir.DeploymentScope
	// sets are the parameter files of the root module.
	sets []*ir.ValueSet
	// calls are the module calls that lead here.
	calls []*ir.ModuleCall
	// given has the shapes of the arguments for inputs that declare no type.
	given map[string]*shape

	// values are what reading a parameter or variable gives, and reading has those that are being lowered.
	values  map[ir.Declaration]ir.Expr
	reading map[ir.Declaration]bool
	// parameters and outputs are by the template's declarations, as are the further inputs that a secure parameter may gain.
	parameters, vaultInputs, requiringInputs map[*ir.Input]*ir.Input
	outputs                                  map[*ir.Output]*ir.Output
	spelled                                  map[ir.Declaration]string
	allowed                                  map[*ir.Input][]ir.Expr
	// optional are the declarations that are left out unless something reads them.
	optional map[ir.Declaration]bool

	inputNames, localNames, resourceNames azure.Names
	plain, defaults                       *simplifier

	units    []*unit
	lookups  []*lookup
	ambients map[ambient]ir.Expr
	// built has each id that was put together here, with the place where it stands.
	built map[ir.Expr]scope
	edges map[ir.Declaration][]ir.Declaration
}

func (r *resolver) newModule(source *ir.Module, target ir.DeploymentScope) *module {
	m := &module{
		resolver: r, source: source, target: target, result: &ir.Module{Name: source.Name, Dir: source.Dir},
		given: map[string]*shape{}, values: map[ir.Declaration]ir.Expr{}, reading: map[ir.Declaration]bool{},
		parameters: map[*ir.Input]*ir.Input{}, vaultInputs: map[*ir.Input]*ir.Input{}, outputs: map[*ir.Output]*ir.Output{},
		requiringInputs: map[*ir.Input]*ir.Input{},
		spelled:         map[ir.Declaration]string{}, allowed: map[*ir.Input][]ir.Expr{}, optional: map[ir.Declaration]bool{},
		inputNames: azure.Names{}, localNames: azure.Names{}, resourceNames: azure.Names{},
		plain: newSimplifier(nil), defaults: withDefaults(), ambients: map[ambient]ir.Expr{}, built: map[ir.Expr]scope{},
	}
	r.modules, r.bySource[source], r.byResult[m.result] = append(r.modules, m), m, m
	return m
}

func (m *module) isRoot() bool { return m == m.modules[0] }

// madeUp is the node of a declaration that the template does not have.
func (m *module) madeUp() ir.Node {
	at := m.source.Deployment.Header.Range
	at.End = at.Start
	return ir.Node{Range: at}
}

func (m *module) declare(d ir.Declaration) { m.result.Declarations = append(m.result.Declarations, d) }

func (m *module) pattern(e ir.Expr) string { return m.keys.pattern(m.plain.simplify(e), false) }

// same reports whether two expressions must have the same value. Two nil ones do.
func (m *module) same(a, b ir.Expr) bool {
	return a == b || a != nil && b != nil && m.keys.of(m.plain.simplify(a)) == m.keys.of(m.plain.simplify(b))
}

func (m *module) lowerAll() {
	spellAll(m, m.inputNames, func(d *ir.Input) string { return d.Name })
	spellAll(m, azure.Names{}, func(d *ir.Output) string { return d.Name })
	for _, d := range m.source.Declarations {
		for _, target := range ir.References(d) {
			m.optional[target] = true
		}
		if local, ok := d.(*ir.Local); ok {
			m.spelled[d] = m.localNames.Claim(azure.Snake(local.Name))
		}
	}
	if m.isRoot() && m.target == ir.GroupScope {
		m.ambient(groupName)
	}
	for _, d := range m.source.Declarations {
		switch d := d.(type) {
		case *ir.Input:
			m.read(d)
		case *ir.Local:
			if !m.optional[d] {
				m.read(d)
			}
		case *ir.Resource, *ir.ModuleCall:
			m.units = append(m.units, m.newUnit(d))
		case *ir.Unconverted:
			m.report(ir.SeverityGap, d.Range, d.Reason, d.Advice)
		}
	}
	for _, u := range m.units {
		m.identify(u)
	}
	for _, u := range m.units {
		m.lowerUnit(u)
	}
	for _, output := range ir.All[*ir.Output](m.source) {
		m.lowerOutput(output)
	}
}

// spellAll names inputs or outputs. Those that can keep their names come first.
func spellAll[T ir.Declaration](m *module, taken azure.Names, nameOf func(T) string) {
	for _, keeps := range []bool{true, false} {
		for _, d := range ir.All[T](m.source) {
			name := nameOf(d)
			if m.options.Spell != nil {
				name = m.options.Spell(name)
			}
			if name == nameOf(d) == keeps {
				m.spelled[d] = taken.Claim(name)
			}
		}
	}
}

// read gives the value of a parameter or variable, and lowers it on first use.
func (m *module) read(d ir.Declaration) ir.Expr {
	if m.reading[d] {
		return m.gap(d.Info().Range, "the value depends on itself", "")
	}
	if m.values[d] == nil {
		m.reading[d] = true
		switch d := d.(type) {
		case *ir.Input:
			m.values[d] = m.lowerInput(d)
		case *ir.Local:
			local := &ir.Local{Node: d.Node, Name: m.spelled[d], Value: scope{module: m}.lower(d.Value)}
			m.declare(local)
			m.values[d], m.optional[local] = ref(local), m.optional[d]
		}
		delete(m.reading, d)
	}
	return m.values[d]
}

// addLocal declares a local that is kept only if it is read.
func (m *module) addLocal(node ir.Node, name string, value ir.Expr) ir.Expr {
	local := &ir.Local{Node: ir.Node{Range: node.Range}, Name: m.localNames.Claim(name), Value: value}
	m.declare(local)
	m.optional[local] = true
	return ref(local)
}

func (m *module) lowerOutput(d *ir.Output) {
	s := scope{module: m}
	output := &ir.Output{Node: d.Node, Name: m.spelled[d], Description: d.Description, Sensitive: d.Sensitive}
	if test := s.lower(d.Condition); test != nil {
		output.Value = s.choose(test, s.within(frame{test: test}).lower(d.Value), ir.Null())
	} else {
		output.Value = s.lower(d.Value)
	}
	s.declaredAs(output.Value, d.Schema)
	m.outputs[d] = output
	m.declare(output)
}

// finish tidies the expressions, drops what nothing reads, and puts the declarations into the template's order.
func (m *module) finish() {
	for _, d := range m.result.Declarations {
		var index ir.Expr
		if repetition := repetitionOf(d); repetition != nil && repetition.ForEach != nil {
			index = &ir.Context{Kind: ir.EachValue}
		}
		var tidy func(ir.Expr) ir.Expr
		tidy = func(e ir.Expr) ir.Expr {
			if isIndex(e) && index != nil {
				return index
			}
			e = ir.RewriteWithin(e, tidy)
			if text, ok := e.(*ir.Template); ok {
				return flattened(text)
			}
			return e
		}
		ir.RewriteDeclaration(d, tidy)
	}
	kept := map[ir.Declaration]bool{}
	var keep func(ir.Declaration)
	keep = func(d ir.Declaration) {
		if !kept[d] {
			kept[d] = true
			for _, target := range ir.References(d) {
				keep(target)
			}
		}
	}
	for _, d := range m.result.Declarations {
		if !m.optional[d] {
			keep(d)
		}
	}
	m.result.Declarations = slices.DeleteFunc(m.result.Declarations, func(d ir.Declaration) bool { return !kept[d] })
	slices.SortStableFunc(m.result.Declarations, func(a, b ir.Declaration) int { return a.Info().Start.Byte - b.Info().Start.Byte })
}

func repetitionOf(d ir.Declaration) *ir.Repetition {
	switch d := d.(type) {
	case *ir.Resource:
		return &d.Repetition
	case *ir.ModuleCall:
		return &d.Repetition
	}
	return nil
}
