package python

import (
	"slices"
	"strings"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
	"github.com/stackferry/stackferry/emit/pulumi/python/internal/syntax"
)

// deployment writes the nodes that talk to Pulumi.
func (p *printer) deployment(e plan.Expr) *syntax.Expr {
	switch e := e.(type) {
	case *plan.Config:
		return p.configValue(e)
	case *plan.Argument:
		key := syntax.String(p.ports[e.Port])
		if e.Port.Optional {
			return untypedIf(e.T.Kind == plan.Any, syntax.Name(p.args+".get").Call(key))
		}
		return untypedIf(e.T.Kind == plan.Any, syntax.Name(p.args).Index(key))
	case *plan.Given:
		return syntax.Binary(syntax.String(p.ports[e.Port]), "in", syntax.Name(p.args))
	case *plan.OwnName:
		return syntax.Name(p.name)
	case *plan.Inherited:
		return syntax.Binary(syntax.Name(p.opts), "and", syntax.Name(p.opts+".depends_on"))
	case *plan.Known:
		return untyped(p.helper(map[bool]string{true: "known_keys", false: "known"}[e.Keys]).Call(p.data(e.Value), syntax.String(e.What)))
	case *plan.New:
		args := append(syntax.Items(p.typed(e.Name)), p.keywords(e.Args)...)
		return p.withOptions(p.annotation(withNull(e.T, false), 0), args, "ResourceOptions", &e.Options)
	case *plan.Instantiate:
		return p.withOptions(p.class(e.T.Module), syntax.Items(p.typed(e.Name), p.typed(e.Args)), "ResourceOptions", &e.Options)
	case *plan.Invoke:
		function, options := e.Function.Type.PythonName, "InvokeOptions"
		if !e.Direct {
			function, options = function+"_output", "InvokeOutputOptions"
		}
		return p.withOptions(p.member(e.Function.Package, e.Function.Type.Module, function), p.keywords(e.Args), options, &e.Options)
	}
	return nil
}

// configValue reads a key, with a fallback if one is given.
func (p *printer) configValue(e *plan.Config, fallback ...*syntax.Expr) *syntax.Expr {
	p.readsConfig = true
	t, method := e.T, map[bool]string{true: "require", false: "get"}[e.Required]
	key := syntax.String(e.Key)
	if t.Kind == plan.Eventual {
		t, method = t.Elem, method+"_secret"
	}
	switch {
	case t.Kind == plan.Number:
		method += "_float"
	case t.Kind == plan.Bool:
		method += "_bool"
	case t.Kind == plan.Any && !e.Loose:
		method += "_object"
	}
	read := syntax.Name(p.config + "." + method).Call(append([]*syntax.Expr{key}, fallback...)...)
	switch {
	case !e.Loose:
		return untypedIf(t.Kind == plan.Any && (e.Required || len(fallback) > 0), read)
	case e.T.Kind == plan.Eventual:
		return untyped(p.helper("parse_secret").Call(read))
	}
	return untyped(p.helper("parse_any").Call(read))
}

// keywords writes the arguments of an SDK's class or function.
func (p *printer) keywords(args *plan.ObjectOf) []syntax.Item {
	sdk, items := args.T.SDK, make([]syntax.Item, len(args.Entries))
	for i, entry := range args.Entries {
		name, value := entry.Property.PythonName(), p.argument(sdk, entry)
		if sdk.Block == sdk.Type.Body {
			if p.needsClasses { // the types of an SDK do not let dicts and classes mix
				value = p.argument(sdk, entry)
				p.needsClasses = false
			}
			if !sdk.Lookup && isConstructorParameter(name) {
				name += "_"
			}
		}
		items[i] = commented(syntax.Keyword(name, value), entry.Comments)
	}
	return items
}

// argument writes the value of a property, as the Python SDK declares it.
func (p *printer) argument(sdk *plan.SDK, entry plan.Entry) *syntax.Expr {
	value, t, isNested := plan.Uncast(entry.Value), entry.Value.Type(), sdk.Block != sdk.Type.Body
	switch {
	case entry.Property.Enum != "":
		path := strings.Split(entry.Property.Enum, ".")
		return p.helper("to_enum").Call(p.member(sdk.Package, path[:len(path)-1], path[len(path)-1]), p.data(value))
	// A look-up takes outputs at any depth, but is declared to take them only as whole arguments.
	case entry.Property.Narrow, sdk.Lookup && t.Waits && isNested:
		return p.asAny(p.data(value))
	case sdk.Lookup && t.Waits && (t.Kind != plan.Eventual || t.Elem.Waits):
		return p.output(value)
	case value == entry.Value:
		return p.typed(value)
	case !isNested: // even those that are required are declared optional
		t = withNull(t, true)
	}
	return p.retyped(value, t, declared) // to an SDK, a set is a list like any other
}

// sdkObject writes a nested argument. An SDK respells the keys of a dict for a resource, but sends those for
// a look-up or a provider as they are. There, a key that has two spellings takes the SDK's class.
func (p *printer) sdkObject(e *plan.ObjectOf) *syntax.Expr {
	sdk := e.T.SDK
	isDeclared := sdk.Block.Name != "" && sdk.Block.Input
	if isDeclared && (sdk.Lookup || sdk.Type.PythonName == "Provider") {
		p.needsClasses = p.needsClasses ||
			slices.ContainsFunc(e.Entries, func(entry plan.Entry) bool { return entry.Property.PythonName() != entry.Property.Pulumi })
	}
	if isDeclared && p.needsClasses {
		return p.member(sdk.Package, sdk.Block.Module, sdk.Block.Name+"Args").CallWith(p.keywords(e)).Exploded()
	}
	items := make([]syntax.Item, len(e.Entries))
	for i, entry := range e.Entries {
		key := entry.Property.Pulumi
		if isDeclared {
			key = entry.Property.PythonName()
		}
		items[i] = commented(syntax.Item{Key: syntax.String(key), Value: p.argument(sdk, entry)}, entry.Comments)
	}
	return syntax.Dict(items)
}

func (p *printer) withOptions(callee *syntax.Expr, args []syntax.Item, class string, o *plan.Options) *syntax.Expr {
	if options := p.options(o); len(options) > 0 {
		args = append(args, syntax.Keyword("opts", p.pulumi(class).CallWith(options).Exploded()))
	}
	return callee.CallWith(args).Exploded()
}

func (p *printer) options(o *plan.Options) (items []syntax.Item) {
	add := func(isSet bool, name string, value func() *syntax.Expr) {
		if isSet {
			items = append(items, syntax.Keyword(name, value()))
		}
	}
	word := func(text string) func() *syntax.Expr { return func() *syntax.Expr { return syntax.Name(text) } }
	add(p.module.Token != "", "parent", word("self"))
	add(o.Provider != nil, "provider", func() *syntax.Expr { return p.typed(o.Provider) })
	add(len(o.Providers) > 0, "providers", func() *syntax.Expr { return listOf(o.Providers, p.typed) })
	add(len(o.DependsOn) > 0, "depends_on", func() *syntax.Expr { return p.dependencies(o.DependsOn) })
	add(o.Protect, "protect", word("True"))
	add(o.CreateBeforeDelete, "delete_before_replace", word("False"))
	add(len(o.IgnoreChanges) > 0, "ignore_changes", func() *syntax.Expr { return listOf(o.IgnoreChanges, syntax.String) })
	add(o.ReplacementTrigger != nil, "replacement_trigger", func() *syntax.Expr { return p.data(o.ReplacementTrigger) })
	add(o.Timeouts != nil, "custom_timeouts", func() *syntax.Expr { return p.timeouts(o.Timeouts) })
	add(len(o.Aliases) > 0, "aliases", func() *syntax.Expr {
		return listOf(o.Aliases, func(name plan.Expr) *syntax.Expr {
			return p.pulumi("Alias").CallWith([]syntax.Item{syntax.Keyword("name", p.typed(name))})
		})
	})
	add(o.Import != nil, "import_", func() *syntax.Expr { return p.typed(o.Import) })
	return items
}

func listOf[T any](values []T, write func(T) *syntax.Expr) *syntax.Expr {
	items := make([]syntax.Item, len(values))
	for i, value := range values {
		items[i].Value = write(value)
	}
	return syntax.List(items)
}

func (p *printer) dependencies(on []plan.Expr) *syntax.Expr {
	needsSearch := func(e plan.Expr) bool {
		t := e.Type()
		return t.Nullable || t.Kind != plan.Resource && t.Kind != plan.Component
	}
	if slices.ContainsFunc(on, needsSearch) {
		return p.helper("dependencies").Call(p.allData(on)...)
	}
	return listOf(on, p.typed)
}

func (p *printer) timeouts(e plan.Expr) *syntax.Expr {
	limits, ok := plan.Uncast(e).(*plan.ObjectOf)
	if !ok || slices.ContainsFunc(limits.Entries, func(entry plan.Entry) bool { return entry.Spread || entry.Key != nil }) {
		return p.helper("timeouts").Call(p.data(e))
	}
	items := make([]syntax.Item, len(limits.Entries))
	for i, entry := range limits.Entries {
		items[i] = commented(syntax.Keyword(entry.Name, p.typed(entry.Value)), entry.Comments)
	}
	return p.pulumi("CustomTimeouts").CallWith(items)
}
