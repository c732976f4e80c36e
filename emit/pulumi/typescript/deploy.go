package typescript

import (
	"slices"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
)

// deployment writes the nodes that talk to Pulumi.
func (p *printer) deployment(e plan.Expr, within precedence) {
	awaited := isAsynchronous(e) && !p.promises
	if _, known := e.(*plan.Known); known || awaited {
		if within > prefix {
			p.Text("(")
			defer p.Text(")")
		}
		p.Text("await ")
	}
	switch e := e.(type) {
	case *plan.Config:
		p.configValue(e)
	case *plan.Argument:
		p.Text(p.args, ".", p.ports[e.Port])
	case *plan.Given:
		p.parenthesized(within > comparison, func() { p.Text(quote(p.ports[e.Port]), " in ", p.args) })
	case *plan.OwnName:
		p.Text(p.name)
	case *plan.Inherited:
		p.Text(p.opts, "?.dependsOn")
	case *plan.Known:
		p.Text(p.helper(map[bool]string{false: "known", true: "knownKeys"}[e.Keys]), "(")
		p.standalone(e.Value)
		p.Text(", ", quote(e.What), ")")
	case *plan.New:
		p.Text("new ", p.qualified(e.T.SDK, "", e.T.SDK.Type.Member))
		p.construct(e.Name, e.Args, &e.Options)
	case *plan.Instantiate:
		if e.T.Module.Async {
			p.Text(p.class(e.T.Module), ".create")
		} else {
			p.Text("new ", p.class(e.T.Module))
		}
		p.construct(e.Name, e.Args, &e.Options)
	case *plan.Invoke:
		p.Text(p.qualified(e.Function, "", e.Function.Type.Member), map[bool]string{false: "Output"}[e.Direct])
		if e.Function.Type.NoArgs {
			p.construct(nil, nil, &e.Options)
		} else {
			p.construct(nil, e.Args, &e.Options)
		}
	}
}

func isAsynchronous(e plan.Expr) bool {
	switch e := e.(type) {
	case *plan.Invoke:
		return e.Direct
	case *plan.Instantiate:
		return e.T.Module.Async
	}
	return false
}

func (p *printer) configValue(e *plan.Config) {
	p.readsConfig = true
	t, method := e.T, map[bool]string{true: "require", false: "get"}[e.Required]
	if t.Kind == plan.Eventual {
		t, method = t.Elem, method+"Secret"
	}
	read := p.config + "." + method
	key := "(" + quote(e.Key) + ")"
	switch {
	case !e.Loose:
		p.Text(read, map[plan.Kind]string{plan.Number: "Number", plan.Bool: "Boolean", plan.Any: "Object"}[t.Kind], key)
	case e.T.Kind == plan.Eventual:
		p.Text(read, key, map[bool]string{false: "?"}[e.Required], ".apply(", p.helper("parseAny"), ")")
	default:
		p.Text(p.helper("parseAny"), "(", read, key, ")")
	}
}

// construct writes the name, the arguments and the options of a resource, a component or a look-up.
func (p *printer) construct(name plan.Expr, args *plan.ObjectOf, options *plan.Options) {
	promises := p.promises
	p.promises = false
	var parts []func()
	if name != nil {
		parts = append(parts, func() { p.value(name) })
	}
	if args != nil {
		p.sdk = args.T.SDK
		parts = append(parts, func() { p.entries("{", "}", args.Entries, name != nil || len(args.Entries) > 1) })
	}
	if settings := p.options(options); len(settings) > 0 {
		parts = append(parts, func() { p.bracketed("{", "}", len(settings), func(i int) { settings[i]() }) })
	}
	p.inline(len(parts), func(i int) { parts[i]() })
	p.promises = promises
}

func (p *printer) options(o *plan.Options) (settings []func()) {
	flag := func(set bool, text string) {
		if set {
			settings = append(settings, func() { p.Text(text) })
		}
	}
	value := func(name string, e plan.Expr) {
		if e != nil {
			settings = append(settings, func() { p.keyed(name, e) })
		}
	}
	list := func(name string, count int, item func(int)) {
		if count > 0 {
			settings = append(settings, func() {
				p.Text(name, ": ")
				p.bracketed("[", "]", count, item)
			})
		}
	}
	flag(p.module.Token != "", "parent: this")
	value("provider", o.Provider)
	list("providers", len(o.Providers), func(i int) { p.value(o.Providers[i]) })
	switch {
	case slices.ContainsFunc(o.DependsOn, func(e plan.Expr) bool { return !isListable(e.Type()) }):
		settings = append(settings, func() {
			p.Text("dependsOn: ", p.helper("after"))
			p.arguments(false, o.DependsOn...)
		})
	case len(o.DependsOn) == 1 && o.DependsOn[0].Type().Kind == plan.List:
		value("dependsOn", o.DependsOn[0])
	default:
		list("dependsOn", len(o.DependsOn), func(i int) { p.dependency(o.DependsOn[i]) })
	}
	flag(o.Protect, "protect: true")
	flag(o.CreateBeforeDelete, "deleteBeforeReplace: false")
	list("ignoreChanges", len(o.IgnoreChanges), func(i int) { p.Text(quote(o.IgnoreChanges[i])) })
	value("replacementTrigger", o.ReplacementTrigger)
	value("customTimeouts", o.Timeouts)
	list("aliases", len(o.Aliases), func(i int) {
		p.Text("{ name: ")
		p.value(o.Aliases[i])
		p.Text(" }")
	})
	value("import", o.Import)
	return settings
}

// isListable reports whether a dependency is resources that are at hand, and nothing to wait for.
func isListable(t *plan.Type) bool {
	if t.Kind == plan.List || t.Kind == plan.Map {
		t = t.Elem
	}
	return t.Kind == plan.Resource || t.Kind == plan.Component
}

func (p *printer) dependency(e plan.Expr) {
	switch t := e.Type(); {
	case t.Kind == plan.Map:
		p.Text("...Object.values")
		p.arguments(false, e)
	case t.Kind == plan.List:
		p.Text("...")
		p.value(e)
	case t.Nullable:
		p.Text("...", p.helper("toList"))
		p.arguments(false, e)
	default:
		p.value(e)
	}
}
