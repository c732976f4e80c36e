// Package azapi writes an ARM template as a Terraform program for the azapi provider.
package azapi

import (
	"slices"
	"strings"
	"unicode"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/parse/terraform"
	"github.com/stackferry/stackferry/internal/resolve"
	"github.com/stackferry/stackferry/ir"
)

// The provider, and its types.
const (
	Provider = "azapi"
	Source   = "Azure/azapi"

	ResourceType     = "azapi_resource"
	UpdateType       = "azapi_update_resource"
	ActionType       = "azapi_resource_action"
	ClientConfigType = "azapi_client_config"

	// GroupInput and DeploymentInput are the variables that a template's root module gains.
	GroupInput      = "resource_group_name"
	DeploymentInput = "deployment_name"
)

// FromTemplate gives the Terraform program for a template, which it does not change. With adopt set it has an import for each resource.
func FromTemplate(template *ir.Program, adopt bool) (*ir.Program, ir.Diagnostics) {
	program, diagnostics := resolve.Program(template, resolve.Options{GroupInput: GroupInput, DeploymentInput: DeploymentInput, Spell: spell, Adopt: adopt})
	diagnostics = append(diagnostics, retargetImports(program.Root())...)
	for _, m := range program.Modules {
		(&module{Module: m, exports: map[*ir.Resource][]string{}}).convert()
	}
	root := program.Root()
	root.Settings = (&ir.Object{}).Add("required_version", ir.Text(">= 1.9"))
	root.Requirements[0].Constraint = "~> 2.4"
	return program, diagnostics
}

// spell keeps a name as far as Terraform lets it.
func spell(name string) string {
	name = strings.Map(func(c rune) rune {
		if isPlain(c) || c == '-' || unicode.IsLetter(c) {
			return c
		}
		return '_'
	}, name)
	if name == "" || strings.ContainsAny(name[:1], "-0123456789") {
		return "_" + name
	}
	if slices.Contains([]string{"count", "depends_on", "for_each", "lifecycle", "locals", "providers", "source", "version"}, name) {
		return name + "_"
	}
	return name
}

func isPlain(c rune) bool {
	return c == '_' || c <= unicode.MaxASCII && (unicode.IsLetter(c) || unicode.IsDigit(c))
}

// module is the state of converting one module in place.
type module struct {
	*ir.Module
	// exports are the paths that are read from each resource's output.
	exports map[*ir.Resource][]string
	client  *ir.Resource
}

func (m *module) convert() {
	m.Requirements = slices.Insert(m.Requirements, 0, &ir.Requirement{Name: Provider, Source: Source})
	for _, d := range m.Declarations {
		ir.RewriteDeclaration(d, func(e ir.Expr) ir.Expr { return m.expr(d, e) })
	}
	for _, input := range ir.All[*ir.Input](m.Module) {
		requireKind(input)
	}
	for _, r := range ir.All[*ir.Resource](m.Module) {
		if r.Location != nil {
			m.resource(r)
		}
	}
	if m.client != nil {
		m.Declarations = slices.Insert(m.Declarations, 0, ir.Declaration(m.client))
	}
}

// requireKind says in a rule that a variable is an array or an object, where no default shows it.
// A type would not do, since converting to one changes the members.
func requireKind(input *ir.Input) {
	kind, _ := ir.TextOf(input.Schema.Get("type"))
	test := map[string]string{"array": "can(concat(a))", "object": "can(keys(a))"}[kind]
	if _, isNull := input.Default.(*ir.Literal); test == "" || input.Default != nil && !isNull {
		return
	}
	if !input.NonNull {
		test = "a == null || " + test
	}
	input.Validations = slices.Insert(input.Validations, 0, &ir.Condition{
		Node: ir.Node{Range: input.Range}, Test: terraform.Formula(test, &ir.Ref{Target: input}), Message: ir.Text("The value of " + input.Name + " must be an " + kind + "."),
	})
}

func (m *module) expr(owner ir.Declaration, e ir.Expr) ir.Expr {
	if read := m.outputRead(owner, e); read != nil {
		return read
	}
	switch e := ir.RewriteWithin(e, func(inner ir.Expr) ir.Expr { return m.expr(owner, inner) }).(type) {
	case *ir.Context:
		if attribute, ok := strings.CutPrefix(string(e.Kind), "azure."); ok {
			if m.client == nil {
				m.client = &ir.Resource{
					Node: ir.Node{Range: owner.Info().Range}, Mode: ir.Lookup, Type: ClientConfigType, Name: "current",
					Provider: ir.ProviderRef{Name: Provider}, Body: &ir.Object{},
				}
			}
			return &ir.Attr{Of: &ir.Ref{Target: m.client}, Name: attribute}
		}
		return e
	case *ir.Call:
		if e.Function.ARMName() == "uniqueString" {
			function := &ir.Function{Name: "unique_string", Provider: Provider, Result: cty.String, MinArgs: 1, MaxArgs: 1}
			return &ir.Call{Function: function, Args: []ir.Expr{&ir.List{Items: e.Args}}}
		}
		return e
	case *ir.Conditional:
		// Terraform gives both branches one type, which a tuple, or JSON where only one may be evaluated, prevents.
		switch {
		case !e.Loose:
			return e
		case resolve.MayFail(e.Then) || resolve.MayFail(e.Else):
			return terraform.Formula("jsondecode(a ? jsonencode(b) : jsonencode(c))", e.Test, e.Then, e.Else)
		}
		return terraform.Formula("[b, c][a ? 0 : 1]", e.Test, e.Then, e.Else)
	default:
		return e
	}
}

// outputRead converts a chain of attributes that starts at a resource's output, and exports it. It returns nil for anything else.
func (m *module) outputRead(owner ir.Declaration, e ir.Expr) ir.Expr {
	var path []string
	for read, ok := e.(*ir.Attr); ok; read, ok = e.(*ir.Attr) {
		e, path = read.Of, slices.Insert(path, 0, read.Name)
	}
	whole := e
	if instance, ok := e.(*ir.Index); ok {
		whole = instance.Of
	}
	r, _ := ir.TargetOf(whole).(*ir.Resource)
	if _, direct := whole.(*ir.Ref); !direct || r == nil || r.Location == nil || len(path) == 0 || path[0] != "output" {
		return nil
	}
	switch {
	case r.Location.Action != "":
		m.exports[r], path[0] = append(m.exports[r], exportPath(path[1:])), "sensitive_output"
	case r.Mode == ir.Lookup && len(path) > 1 && (path[1] == "location" || path[1] == "tags"):
		path = path[1:]
	default:
		m.exports[r] = append(m.exports[r], exportPath(path[1:]))
	}
	e = ir.RewriteWithin(e, func(inner ir.Expr) ir.Expr { return m.expr(owner, inner) })
	for _, name := range path {
		e = &ir.Attr{Of: e, Name: name}
	}
	return e
}

// exportPath ends before a name that the provider's paths cannot hold.
func exportPath(path []string) string {
	if i := slices.IndexFunc(path, func(name string) bool {
		return name == "" || name[0] <= '9' || strings.ContainsFunc(name, func(c rune) bool { return !isPlain(c) })
	}); i >= 0 {
		path = path[:i]
	}
	if len(path) == 0 {
		return "*"
	}
	return strings.Join(path, ".")
}

// retargetImports gives each import the type and API version of its resource, and drops those that only update one.
func retargetImports(root *ir.Module) (notes ir.Diagnostics) {
	root.Declarations = slices.DeleteFunc(root.Declarations, func(d ir.Declaration) bool {
		adoption, ok := d.(*ir.Import)
		if !ok {
			return false
		}
		var r *ir.Resource
		within := root
		for _, step := range adoption.To {
			switch found := within.Declarations[slices.IndexFunc(within.Declarations, func(d ir.Declaration) bool {
				return d.Address() == ir.Address{step}.String()
			})].(type) {
			case *ir.ModuleCall:
				within = found.Module
			case *ir.Resource:
				r = found
			}
		}
		if typeOf(r) != ResourceType {
			notes = append(notes, ir.Diagnostic{Severity: ir.SeverityNote, Range: r.Range, Summary: "the resource needs no import: it only sets what Azure made with its parent"})
			return true
		}
		adoption.To[len(adoption.To)-1].Type = ResourceType
		if r.Location.Version == nil {
			adoption.ID = text(adoption.ID, ir.Text("?api-version="+r.APIVersion))
		}
		return false
	})
	return notes
}

// text joins two pieces of text.
func text(first, second ir.Expr) ir.Expr {
	if start, ok := first.(*ir.Template); ok {
		return &ir.Template{Parts: append(slices.Clip(start.Parts), second)}
	}
	return &ir.Template{Parts: []ir.Expr{first, second}}
}
