package lower

import (
	"slices"
	"strings"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
	"github.com/stackferry/stackferry/internal/catalog/native"
	"github.com/stackferry/stackferry/ir"
)

// neighbours is what declarations need to know of the others in their module.
type neighbours struct {
	providerBlocks   map[ir.ProviderRef]*ir.Provider
	defaultProviders []*ir.Provider
	moves            map[ir.AddressStep][]*ir.Move
	imports          map[ir.AddressStep]*ir.Import
	// prefixes holds each name that another of its type starts with, before a hyphen.
	prefixes map[ir.AddressStep]bool
	// provisioned counts the resources of each name that have provisioners.
	provisioned map[string]int
	// switches holds what has a count of one or none, and so needs no index in its name.
	switches map[ir.AddressStep]bool
}

func findNeighbours(m *ir.Module) neighbours {
	n := neighbours{
		providerBlocks: map[ir.ProviderRef]*ir.Provider{}, moves: map[ir.AddressStep][]*ir.Move{},
		imports: map[ir.AddressStep]*ir.Import{}, prefixes: map[ir.AddressStep]bool{}, switches: map[ir.AddressStep]bool{},
		provisioned: map[string]int{},
	}
	named := func(typ, name string, count ir.Expr) {
		for i, c := range name {
			if c == '-' {
				n.prefixes[ir.AddressStep{Type: typ, Name: name[:i]}] = true
			}
		}
		if _, _, ok := asSwitch(count); ok {
			n.switches[ir.AddressStep{Type: typ, Name: name}] = true
		}
	}
	for _, d := range m.Declarations {
		switch d := d.(type) {
		case *ir.Provider:
			n.providerBlocks[d.ProviderRef] = d
			if d.Alias == "" {
				n.defaultProviders = append(n.defaultProviders, d)
			}
		case *ir.Resource:
			if d.Mode == ir.Managed {
				named(d.Type, d.Name, d.Count)
			}
			if len(d.Provisioners) > 0 {
				n.provisioned[d.Name]++
			}
		case *ir.ModuleCall:
			named("", d.Name, d.Count)
		case *ir.Move:
			if isRename(d) {
				to := ir.AddressStep{Type: d.To[0].Type, Name: d.To[0].Name}
				n.moves[to] = append(n.moves[to], d)
			}
		case *ir.Import:
			if importsInPlace(d) {
				n.imports[d.To[0]] = d
			}
		}
	}
	return n
}

// instanceName gives Pulumi's name for one instance, which starts with that of its component, if it has one.
func (n neighbours) instanceName(component plan.Expr, typ, name string, key plan.Expr) plan.Expr {
	parts := []plan.Expr{text(name)}
	if component != nil {
		parts = []plan.Expr{component, text("-" + name)}
	}
	switch address := (ir.AddressStep{Type: typ, Name: name}); {
	case key == nil || n.switches[address]:
	case n.prefixes[address]: // with a hyphen, an instance could take the name of a neighbour
		parts = append(parts, text("_"), key)
	default:
		parts = append(parts, text("-"), key)
	}
	return concatenation(parts...)
}

func (s *scope) logicalName(typ, name string, key plan.Expr) plan.Expr {
	if s.isRoot() {
		return s.instanceName(nil, typ, name, key)
	}
	return s.instanceName(&plan.OwnName{Typed: typed(stringType)}, typ, name, key)
}

// projectName keeps what Pulumi allows in the name of a project, and what npm, Python and Go allow in a package's.
func projectName(name string) string {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') })
	name = strings.Join(words, "-")
	switch {
	case name == "" || name == "pulumi":
		return "infrastructure"
	case name[0] <= '9' || slices.Contains(configNamespaces, name):
		return "project-" + name[:min(len(name), 90)]
	}
	return name[:min(len(name), 100)]
}

// configNamespaces are those of providers, with which a project of the same name would share its config keys.
var configNamespaces = []string{"aws", "azure", "azuread", "azurestack", "gcp", "random", "tls", "null", "local", "archive", "time", "cloudinit", "command", "terraform"}

// placeholders are the names that configurations give a resource when its type says it all.
var placeholders = []string{"this", "main", "default", "example", "current", "self", "test", "available", "all", "selected"}

// resourceNames suggests what to call a resource's variable.
func resourceNames(d *ir.Resource, sdk *plan.SDK, many bool) []string {
	noun := plan.Words(sdk.Type.Member)
	if sdk.Lookup && len(noun) > 1 {
		noun = noun[1:] // "get"
	}
	_, fullNoun, _ := strings.Cut(d.Type, "_")
	if d.Type == "terraform_data" || d.Type == "null_resource" {
		noun, fullNoun = nil, d.Type
	}
	own := plan.Words(d.Name)
	if d.ConstructPath != "" {
		own = plan.Words(d.ConstructPath[strings.LastIndexByte(d.ConstructPath, '/')+1:])
	}
	name := plan.SnakeCase(own)
	qualified := plan.SnakeCase(append(slices.Clone(own), slices.DeleteFunc(slices.Clone(noun), func(w string) bool { return slices.Contains(own, w) })...))
	names := []string{qualified, name + "_" + fullNoun}
	if slices.Contains(placeholders, name) && len(noun) > 0 {
		names = append([]string{plan.SnakeCase(noun), fullNoun}, names...)
		if len(noun) == 1 && slices.Contains([]string{"group", "policy", "resource", "id", "account", "string", "rule"}, noun[0]) {
			names = names[1:]
		}
	}
	if sdk.Package.Name == native.Package.Name { // a template's resources are named after their types already
		names, qualified = []string{name}, name
	}
	names = append(names, qualified+"_resource")
	if many {
		for i := range names {
			names[i] = plural(names[i])
		}
	}
	return names
}

func plural(name string) string {
	switch {
	case strings.HasSuffix(name, "ss") || strings.HasSuffix(name, "x") || strings.HasSuffix(name, "ch"):
		return name + "es"
	case strings.HasSuffix(name, "s"):
		return name
	case len(name) > 1 && strings.HasSuffix(name, "y") && !strings.ContainsAny(name[len(name)-2:], "aeiou"):
		return name[:len(name)-1] + "ies"
	}
	return name + "s"
}

func singular(name string) string {
	for _, ending := range [][2]string{{"ies", "y"}, {"sses", "ss"}, {"xes", "x"}, {"ches", "ch"}, {"ss", "ss"}, {"s", ""}} {
		if stem, ok := strings.CutSuffix(name, ending[0]); ok && stem != "" {
			return stem + ending[1]
		}
	}
	return name
}

// namesFor suggests what to call the value of an expression.
func namesFor(e plan.Expr) []string {
	switch e := plan.Uncast(e).(type) {
	case *plan.Read:
		return append(e.Var.Names[:1:1], e.Var.Names[0]+"_value")
	case *plan.Argument:
		return []string{e.Port.Name, e.Port.Name + "_value"}
	case *plan.Get:
		return []string{e.Name, singular(namesFor(e.Of)[0]) + "_" + e.Name}
	case *plan.Index:
		if name, ok := stringOf(e.Key); ok {
			return []string{name, name + "_value"}
		}
		return []string{elementName(e.Of)}
	case *plan.NotNull:
		return namesFor(e.Value)
	case *plan.Default:
		return namesFor(e.Value)
	case *plan.Cond:
		return namesFor(e.Then)
	case *plan.Try:
		return namesFor(e.Args[0])
	case *plan.Apply:
		return namesFor(e.Body)
	case *plan.Convert:
		return namesFor(e.Value)
	case *plan.Loop:
		if _, ok := e.Body.(*plan.Get); ok {
			return []string{plural(namesFor(e.Body)[0])}
		}
		return namesFor(e.Over)
	case *plan.Call:
		if e.Element != nil && len(e.Args) > 0 {
			return namesFor(e.Args[0])
		}
	}
	return []string{"value"}
}

// elementName suggests what to call one element of a collection.
func elementName(collection plan.Expr) string {
	words := plan.Words(namesFor(collection)[0])
	if last := words[len(words)-1]; last == "settings" {
		return last
	} else if singular(last) != last {
		return singular(last)
	}
	return "item"
}
