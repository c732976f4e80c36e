package arm

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/azure"
	"github.com/stackferry/stackferry/ir"
)

// template is the state of reading one template into a module.
type template struct {
	*parser
	file   string
	module *ir.Module
	// names has the parameters and the variables, and functions the user's own, by their names in lower case.
	names     map[string]map[string]ir.Declaration
	functions map[string]*ir.Function

	// caller is set for a nested template that is evaluated in its caller's scope, and moved if it is deployed elsewhere.
	caller       *scope
	moved        bool
	captures     *ir.Object
	captured     map[any]*ir.Input
	captureNames azure.Names
}

func (p *parser) newTemplate(file string) *template {
	t := &template{
		parser: p, file: file, module: &ir.Module{},
		names:     map[string]map[string]ir.Declaration{"parameters": {}, "variables": {}},
		functions: map[string]*ir.Function{}, captured: map[any]*ir.Input{}, captureNames: azure.Names{},
	}
	p.program.Modules = append(p.program.Modules, t.module)
	return t
}

func itemsOf(o *ir.Object) []*ir.Item {
	if o == nil {
		return nil
	}
	return o.Items
}

// without returns an object less the named members.
func without(o *ir.Object, names ...string) *ir.Object {
	rest := &ir.Object{}
	for _, item := range itemsOf(o) {
		if rest.Range = o.Range; !slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, item.Name) }) {
			rest.Items = append(rest.Items, item)
		}
	}
	return rest
}

// asObject reports a value that is not an object. It returns nil for that, and for none or null.
func (p *parser) asObject(e ir.Expr, what string) *ir.Object {
	object, ok := e.(*ir.Object)
	if !ok && !isAbsent(e) {
		p.fail(e.Where(), what+" must be an object", "")
	}
	return object
}

func (p *parser) asList(e ir.Expr, what string) []ir.Expr {
	if list, ok := e.(*ir.List); ok {
		return list.Items
	}
	if !isAbsent(e) {
		p.fail(e.Where(), what+" must be an array", "")
	}
	return nil
}

func isAbsent(e ir.Expr) bool {
	value, ok := e.(*ir.Literal)
	return e == nil || ok && value.Value.IsNull()
}

func (t *template) read(root *ir.Object) *ir.Module {
	_, symbolic := root.Member("resources").(*ir.Object)
	t.module.Deployment = &ir.Deployment{
		Scope: scopeOf(root), Symbolic: symbolic, Outer: t.caller != nil,
		Header: without(root, "parameters", "variables", "functions", "resources", "outputs"),
	}
	for _, name := range []string{"imports", "extensions"} {
		if found := root.Member(name); found != nil {
			t.gap(found.Where(), "the template uses an extension of the deployment engine", "Move what the extension deploys out of the template.")
		}
	}
	if t.caller == nil {
		bodies := t.declareFunctions(root)
		bodies = append(bodies, t.declareParameters(root)...)
		for _, read := range append(bodies, t.declareVariables(root)...) {
			read()
		}
	}
	t.readResources(root)
	for _, item := range itemsOf(t.asObject(root.Member("outputs"), "outputs")) {
		t.readOutput(item)
	}
	return t.module
}

func scopeOf(root *ir.Object) ir.DeploymentScope {
	schema, _ := ir.TextOf(root.Member("$schema"))
	for _, scope := range []ir.DeploymentScope{ir.SubscriptionScope, ir.ManagementGroupScope, ir.TenantScope} {
		if strings.Contains(strings.ToLower(schema), strings.ToLower(string(scope))+"deploymenttemplate") {
			return scope
		}
	}
	return ir.GroupScope
}

func (t *template) declare(kind, name string, d ir.Declaration) {
	key := strings.ToLower(name)
	if first := t.names[kind][key]; first != nil {
		t.fail(d.Info().Range, fmt.Sprintf("%q is already declared at %s", name, first.Info().Place()), "Names do not differ by letter case.")
	}
	t.names[kind][key] = d
	t.module.Declarations = append(t.module.Declarations, d)
}

func untypedInput(at ir.Range, name string) *ir.Input {
	return &ir.Input{Node: ir.Node{Range: at}, Name: name, Type: cty.DynamicPseudoType, Untyped: true}
}

func descriptionOf(declared *ir.Object) string {
	description, _ := ir.TextOf(memberOf(declared.Member("metadata"), "description"))
	return description
}

// schema checks the type of a parameter or output.
func (t *template) schema(item *ir.Item) (*ir.Object, azure.Schema) {
	declared := t.asObject(item.Value, fmt.Sprintf("the declaration of %q", item.Name))
	schema := azure.SchemaOf(t.module, declared)
	if declared != nil && !slices.Contains([]string{"string", "int", "bool", "array", "object", ""}, schema.Kind()) {
		t.fail(item.Range, fmt.Sprintf("the type of %q is not one that templates have", item.Name), "Use string, securestring, int, bool, array, object or secureObject.")
	}
	return declared, schema
}

// declareParameters returns the work that has to wait until all names are known, as do the two like it.
func (t *template) declareParameters(root *ir.Object) (later []func()) {
	for _, item := range itemsOf(t.asObject(root.Member("parameters"), "parameters")) {
		declared, schema := t.schema(item)
		input := &ir.Input{
			Node: item.Node, Name: item.Name, Description: descriptionOf(declared), Type: schema.Type(),
			NonNull: !schema.Nullable(), Sensitive: schema.Secret(), Schema: without(declared, "defaultValue"),
		}
		t.declare("parameters", item.Name, input)
		later = append(later, func() { input.Default = scope{template: t}.value(declared.Member("defaultValue")) })
	}
	return later
}

func (t *template) declareVariables(root *ir.Object) (later []func()) {
	s := scope{template: t}
	for _, item := range itemsOf(t.asObject(root.Member("variables"), "variables")) {
		loops := copyLoops(item)
		for _, loop := range loops {
			name, _ := ir.TextOf(loop.Member("name"))
			local := &ir.Local{Node: ir.Node{Range: loop.Range}, Name: name}
			t.declare("variables", name, local)
			later = append(later, func() { local.Value = s.copyLoop(name, loop) })
		}
		if loops == nil {
			local := &ir.Local{Node: item.Node, Name: item.Name}
			t.declare("variables", item.Name, local)
			later = append(later, func() { local.Value = s.value(item.Value) })
		}
	}
	return later
}

func (t *template) declareFunctions(root *ir.Object) (later []func()) {
	for _, entry := range t.asList(root.Member("functions"), "functions") {
		group := t.asObject(entry, "a namespace of functions")
		namespace, _ := ir.TextOf(group.Member("namespace"))
		for _, item := range itemsOf(t.asObject(group.Member("members"), "members")) {
			declared := t.asObject(item.Value, "a function")
			output := t.asObject(declared.Member("output"), "a function's output")
			user := &ir.UserFunction{Node: item.Node, Namespace: namespace, Name: item.Name, ResultSchema: without(output, "value")}
			for _, entry := range t.asList(declared.Member("parameters"), "a function's parameters") {
				parameter := t.asObject(entry, "a function's parameter")
				name, _ := ir.TextOf(parameter.Member("name"))
				user.Params, user.ParamSchemas = append(user.Params, &ir.Symbol{Name: name}), append(user.ParamSchemas, without(parameter, "name"))
			}
			name, count := namespace+"."+item.Name, len(user.Params)
			t.functions[strings.ToLower(name)] = &ir.Function{Name: ir.ARMPrefix + name, Result: cty.DynamicPseudoType, MinArgs: count, MaxArgs: count, User: user}
			t.module.Deployment.Functions = append(t.module.Deployment.Functions, user)
			later = append(later, func() {
				user.Body = cmp.Or(scope{template: t, inFunction: true, arguments: user.Params}.value(output.Member("value")), null(item.Range))
			})
		}
	}
	return later
}

func (t *template) readOutput(item *ir.Item) {
	s := scope{template: t}
	declared, schema := t.schema(item)
	output := &ir.Output{
		Node: item.Node, Name: item.Name, Description: descriptionOf(declared), Sensitive: schema.Secret(),
		Schema: without(declared, "value", "copy", "condition"), Condition: s.value(declared.Member("condition")),
		Value: cmp.Or(s.value(declared.Member("value")), null(item.Range)),
	}
	if loop := t.asObject(declared.Member("copy"), "an output's copy"); loop != nil && t.require(loop, "count", "input") {
		output.Value = s.copyLoop("", loop)
	}
	t.module.Declarations = append(t.module.Declarations, output)
}

// require reports the members that an object lacks.
func (p *parser) require(o *ir.Object, names ...string) bool {
	for _, name := range names {
		if o.Member(name) == nil {
			p.fail(o.Range, fmt.Sprintf("the member %q is missing", name), "")
			return false
		}
	}
	return true
}
