package golang

import (
	"fmt"
	"slices"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
)

// deployment builds the expressions that read a stack's or a component's surroundings, or create something.
func (p *printer) deployment(e plan.Expr) value {
	switch e := e.(type) {
	case *plan.Config:
		return p.config(e, p.typeOf(e.T))
	case *plan.Argument:
		field := p.component.inputs[e.Port]
		if p.component.given[e.Port] {
			return value{code: member(member(name("args"), field.name), "Value"), typ: field.typ}
		}
		return value{code: member(name("args"), field.name), typ: field.typ}
	case *plan.Given:
		return value{code: member(member(name("args"), p.component.inputs[e.Port].name), "Given"), typ: boolType}
	case *plan.OwnName:
		return value{code: name(componentName), typ: stringType}
	case *plan.Inherited:
		return value{code: failing(call("tf.Inherited", name("opts"))), typ: anyType}
	case *plan.Known:
		if e.Keys {
			return value{code: failing(call("tf.KnownKeys", p.context(), p.value(e.Value, anyType).code, quoted(e.What))), typ: sliceOf(stringType)}
		}
		return helper("Known", p.typeOf(e.T), p.value(e.Value, anyType).code, quoted(e.What))
	case *plan.New, *plan.Instantiate, *plan.Invoke:
		var created value
		p.create(e, target{typ: anyType, put: func(v value) { created = v }})
		return created
	}
	panic(fmt.Sprintf("the Go printer has no spelling for a %T", e))
}

func (p *printer) config(e *plan.Config, t *goType) value {
	function := "Config"
	if e.Loose {
		function = "Loose" + function
	}
	if e.Required {
		function = "Require" + function
	}
	if e.T.Kind == plan.Eventual && !t.eventual() { // only its type says that a value is secret
		t = anyInput
	}
	return helper(function, t, p.context(), quoted(e.Key))
}

// jsonConfig gives the plain config value that an expression is, if that is JSON.
func jsonConfig(e plan.Expr) *plan.Config {
	if config, ok := plan.Uncast(e).(*plan.Config); ok && !config.Loose && config.T.Kind == plan.Any {
		return config
	}
	return nil
}

// configOr reads a key that has a default, which is converted unless it can be written in the key's own type.
func (p *printer) configOr(e *plan.Config, fallback plan.Expr, t *goType) value {
	var given value
	if isConstantOf(fallback, t) {
		given = exactly(p.value(plan.Uncast(fallback), t), t)
	} else {
		given = helper("Convert", t, p.value(fallback, anyType).code)
	}
	return value{code: failing(call("tf.ConfigOr", p.context(), quoted(e.Key), given.code)), typ: t}
}

// isConstantOf reports whether an expression is a constant that converting to a type would leave as it is.
func isConstantOf(e plan.Expr, t *goType) bool {
	var parts []plan.Entry
	switch e := plan.Uncast(e).(type) {
	case *plan.Literal:
		return !e.Value.IsNull() && assignable(literal(e.Value), t) && t.primitive()
	case *plan.ListOf:
		if parts = e.Items; t.form != formSlice || t.set && len(parts) > 1 {
			return false
		}
	case *plan.ObjectOf:
		if parts = e.Entries; t.form != formMap {
			return false
		}
	default:
		return false
	}
	return !slices.ContainsFunc(parts, func(part plan.Entry) bool { return !isConstantOf(part.Value, t.elem) })
}

// create makes a resource or a component, or looks something up, and checks the error that comes with that.
func (p *printer) create(e plan.Expr, to target) {
	creation, fallible := p.creation(e)
	switch {
	case !fallible && to.typ == nil:
		p.emit("_ = ", creation.code)
	case !fallible:
		to.put(coerce(creation, to.typ))
	case to.typ == nil:
		p.emit("_, err = ", creation.code)
		p.checkError()
	case to.variable != nil && to.variable.typ.name == creation.typ.name:
		p.emit(to.variable.name+", err = ", creation.code)
		p.checkError()
	default:
		created := p.created(e, creation.typ)
		p.emit(created.name+", err := ", creation.code)
		p.checkError()
		to.put(coerce(value{code: name(created.name), typ: created.typ}, to.typ))
	}
}

// created declares the variable for what is created: the statement's own, or one for each turn of its loop.
func (p *printer) created(e plan.Expr, t *goType) *local {
	if p.defining != nil && plan.Uncast(p.defining.Value) == e {
		return p.temporary(e, t)
	}
	names := []string{"instance"}
	if sdk := t.pointee().sdk; sdk != nil && sdk.Lookup {
		names = []string{"result"}
	} else if sdk != nil {
		names = []string{sdk.Type.GoName, "resource"}
	}
	return p.declare(&plan.Var{Names: names}, t)
}

// creation gives the call, and reports whether it gives an error too.
func (p *printer) creation(e plan.Expr) (creation value, fallible bool) {
	switch e := e.(type) {
	case *plan.New:
		sdk := e.T.SDK
		logicalName := p.about("name", func() value { return p.value(e.Name, stringType) })
		args := unary("&", p.sdkFields(e.Args, p.qualified(sdk, sdk.Type.Module, sdk.Type.GoName+"Args"), true))
		args, options := orNothing(args), p.options(e.Options, "tf.DependsOn")
		constructor := p.qualified(sdk, sdk.Type.Module, "New"+sdk.Type.GoName)
		return value{code: call(constructor, append([]*code{p.context(), logicalName.code, args}, options...)...), typ: p.typeOf(e.T)}, true
	case *plan.Instantiate:
		child := p.componentOf(e.T.Module)
		logicalName := p.about("name", func() value { return p.value(e.Name, stringType) })
		args := []*code{p.context(), logicalName.code, p.componentArguments(child, e.Args)}
		return value{code: call("New"+child.name, append(args, p.options(e.Options, "tf.DependsOn")...)...), typ: p.typeOf(e.T)}, true
	default:
		return p.invocation(e.(*plan.Invoke))
	}
}

// orNothing gives nil for a pointer to empty arguments.
func orNothing(args *code) *code {
	if len(args.head.items) == 0 {
		return name("nil")
	}
	return args
}

func (p *printer) invocation(e *plan.Invoke) (creation value, fallible bool) {
	sdk := *e.Function
	sdk.Args = false
	function, result := p.qualified(&sdk, sdk.Type.Module, sdk.Type.GoName), p.sdkStruct(&sdk)
	args := []*code{p.context()}
	if e.Direct {
		result = orNil(result)
	} else {
		function, result = function+"Output", outputOf(result, result.name)
	}
	if !sdk.Type.NoArgs {
		literal := p.sdkFields(e.Args, function+"Args", !e.Direct)
		if e.Direct {
			literal = unary("&", literal)
		}
		args = append(args, literal)
	}
	return value{code: call(function, append(args, p.options(e.Options, "tf.LookUpAfter")...)...), typ: result}, e.Direct
}

func (p *printer) componentArguments(child *component, args *plan.ObjectOf) *code {
	items := make([]item, len(args.Entries))
	for i, entry := range args.Entries {
		field := child.inputs[entry.Port]
		v := p.about(entry.Name, func() value { return p.value(entry.Value, field.typ) })
		if child.given[entry.Port] {
			v.code = call(instance("tf.Given", field.typ, v), v.code)
		}
		items[i] = itemOf(entry, name(field.name), v.code)
	}
	return composite(child.name+"Args", items)
}

// options lists Pulumi's options. dependsOn names the helper for dependencies that are not simply resources.
func (p *printer) options(o plan.Options, dependsOn string) (options []*code) {
	add := func(function string, args ...*code) { options = append(options, call(function, args...)) }
	each := func(hint string, want *goType, values ...plan.Expr) (codes []*code) {
		for _, e := range values {
			codes = append(codes, p.about(hint, func() value { return p.value(e, want) }).code)
		}
		return codes
	}
	if p.component != nil {
		add("pulumi.Parent", name("component"))
	}
	if o.Provider != nil {
		add("pulumi.Provider", each("provider", nil, o.Provider)...)
	}
	if len(o.Providers) > 0 {
		add("pulumi.Providers", each("provider", nil, o.Providers...)...)
	}
	if dependencies := each("dependency", nil, o.DependsOn...); areResources(o.DependsOn) {
		add("pulumi.DependsOn", composite("[]pulumi.Resource", listed(dependencies)))
	} else if len(dependencies) > 0 {
		add(dependsOn, dependencies...)
	}
	if o.Protect {
		add("pulumi.Protect", name("true"))
	}
	if o.CreateBeforeDelete {
		add("pulumi.DeleteBeforeReplace", name("false"))
	}
	if len(o.IgnoreChanges) > 0 {
		paths := make([]*code, len(o.IgnoreChanges))
		for i, path := range o.IgnoreChanges {
			paths[i] = quoted(path)
		}
		add("pulumi.IgnoreChanges", composite("[]string", listed(paths)))
	}
	if o.ReplacementTrigger != nil {
		add("pulumi.ReplacementTrigger", each("trigger", anyInput, o.ReplacementTrigger)...)
	}
	if o.Timeouts != nil {
		options = append(options, p.timeouts(o.Timeouts))
	}
	if len(o.Aliases) > 0 {
		aliases := each("alias", inputOf(stringType, "pulumi.String"), o.Aliases...)
		for i, alias := range aliases {
			aliases[i] = composite("", []item{{key: name("Name"), value: alias}})
		}
		add("pulumi.Aliases", composite("[]pulumi.Alias", listed(aliases)))
	}
	if o.Import != nil {
		add("tf.Import", each("import id", anyType, o.Import)...)
	}
	return options
}

func areResources(dependencies []plan.Expr) bool {
	for _, e := range dependencies {
		if t := e.Type(); t.Nullable || t.Kind != plan.Resource && t.Kind != plan.Component {
			return false
		}
	}
	return len(dependencies) > 0
}

func (p *printer) timeouts(e plan.Expr) *code {
	var items []item
	limits, isLiteral := plan.Uncast(e).(*plan.ObjectOf)
	for i := 0; isLiteral && i < len(limits.Entries); i++ {
		var limit string
		limit, isLiteral = stringLiteral(limits.Entries[i].Value)
		items = append(items, itemOf(limits.Entries[i], name(exported(limits.Entries[i].Name)), quoted(limit)))
	}
	if isLiteral {
		return call("pulumi.Timeouts", unary("&", composite("pulumi.CustomTimeouts", items)))
	}
	return failing(call("tf.Timeouts", p.about("timeouts", func() value { return p.value(e, anyType) }).code))
}
