package python

import (
	"strings"

	"github.com/stackferry/stackferry/emit"
	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
	"github.com/stackferry/stackferry/emit/pulumi/python/internal/syntax"
)

// helperAlias is the name that the helpers are imported as.
const helperAlias = "tf"

// printer writes one file.
type printer struct {
	*project
	module  *plan.Module
	names   *plan.Namer
	imports syntax.Imports
	// preamble has the TypedDicts that are declared, and code all that follows them.
	preamble strings.Builder
	declared map[string]bool
	code     syntax.Block
	mappings []emit.Mapping
	// The names of the variables that the printer adds.
	config, name, args, opts string
	readsConfig              bool
	// needsClasses is set once the argument that is being printed turns out to need the SDK's classes.
	needsClasses bool
	scope
}

func (p *printer) helper(name string) *syntax.Expr {
	p.imports.Module(syntax.HelperModule, helperAlias)
	p.helpers[name] = true
	return syntax.Name(helperAlias + "." + name)
}

func (p *printer) pulumi(member string) *syntax.Expr {
	p.imports.Module("pulumi", "")
	return syntax.Name("pulumi." + member)
}

func (p *project) printModule(module *plan.Module) (string, []emit.Mapping) {
	file := &printer{project: p, module: module, declared: map[string]bool{}, scope: newScope()}
	file.names = plan.NewNamer(plan.SnakeCase, func(name string) bool { return isReserved(name) || p.isAlias(name) })
	for _, function := range module.Functions {
		file.names.Declare(function.Name)
	}
	for _, function := range module.Functions {
		file.function(function)
	}
	file.declareVariables()
	docstring := "The Pulumi program of the project " + p.Name + "."
	if module.Token == "" {
		file.entryPoint()
	} else {
		docstring = "The component " + p.classes[module] + "."
		file.component()
	}
	source := file.imports.File(docstring, file.preamble.String()+file.code.String())
	above := strings.Count(source, "\n") - file.code.Lines()
	for i := range file.mappings {
		file.mappings[i].FirstLine += above
		file.mappings[i].LastLine += above
	}
	return source, file.mappings
}

// declareVariables names the source's variables before the printer's own, which give way to them.
func (p *printer) declareVariables() {
	if p.module.Token != "" {
		p.opts = p.names.Declare(&plan.Var{Names: []string{"opts"}}) // callers pass it by name
	}
	for _, statement := range p.module.Body {
		switch statement := statement.(type) {
		case *plan.Define:
			p.names.Declare(statement.Var)
		case *plan.Defer:
			p.names.Declare(statement.Var)
			p.names.Declare(statement.Resolver)
		}
	}
	own := func(names ...string) string { return p.names.Declare(&plan.Var{Names: names}) }
	if p.module.Token == "" {
		p.config = own("config", "stack_config")
	} else {
		p.name, p.args = own("resource_name", "component_name"), own("args", "component_args")
	}
}

func (p *printer) function(function *plan.Function) {
	defer p.names.Release(p.names.Mark())
	name := p.names.Name(function.Name)
	var params []syntax.Item
	if function.Param != nil {
		param := p.names.Declare(function.Param) + ": "
		params = syntax.Items(syntax.Name(param + p.shortAnnotation(function.Param.Type, p.code.Room()/2)))
	}
	p.code.Def(name, params, p.shortAnnotation(function.Body.Type(), p.code.Room()/2-len(name)))
	p.code.Indented(func() {
		if function.Doc != "" {
			p.code.Line(syntax.Docstring(function.Doc))
		}
		p.code.Statement("return ", p.typed(function.Body), "")
	})
	p.code.Space(2)
}

func (p *printer) entryPoint() {
	body := p.statements(p.module.Body)
	exports := make([]*syntax.Expr, len(p.module.Outputs))
	for i, port := range p.module.Outputs {
		exports[i] = p.pulumi("export").Call(syntax.String(port.Name), p.data(port.Value))
	}
	if p.readsConfig {
		p.code.Statement(p.config+" = ", p.pulumi("Config").Call(), "")
		p.code.Space(1)
	}
	body()
	p.code.Space(1)
	for i, port := range p.module.Outputs {
		p.located(&port.Origin, port.Doc, func() { p.code.Do("", exports[i]) })
	}
}

func (p *printer) component() {
	class := p.classes[p.module]
	p.code.Line("class " + class + "Args(" + p.typing("TypedDict").String() + "):")
	p.code.Indented(func() {
		for _, port := range p.module.Inputs {
			p.located(&port.Origin, port.Doc, func() { p.field(&p.code, p.ports[port], port.Type, port.Optional) })
		}
	})
	p.code.Space(2)
	p.code.Line("class " + class + "(" + p.pulumi("ComponentResource").String() + "):")
	p.code.Indented(func() {
		for _, port := range p.module.Outputs {
			p.code.Prose(port.Doc)
			p.field(&p.code, p.ports[port], port.Type, false)
		}
		p.code.Space(1)
		p.code.Def("__init__", syntax.Items(
			syntax.Name("self"), syntax.Name(p.name+": str"), syntax.Name(p.args+": "+class+"Args"),
			syntax.Name(p.opts+": pulumi.ResourceOptions | None = None"),
		), "None")
		p.code.Indented(p.constructor)
	})
}

func (p *printer) constructor() {
	body := p.statements(p.module.Body)
	values, registered := make([]*syntax.Expr, len(p.module.Outputs)), make([]syntax.Item, len(p.module.Outputs))
	for i, port := range p.module.Outputs {
		values[i] = p.typed(port.Value)
		registered[i] = syntax.Item{Key: syntax.String(p.ports[port]), Value: syntax.Name("self." + p.ports[port])}
	}
	p.code.Do("", syntax.Name("super().__init__").Call(syntax.String(p.module.Token), syntax.Name(p.name), none, syntax.Name(p.opts)))
	p.code.Space(1)
	body()
	p.code.Space(1)
	for i, port := range p.module.Outputs {
		origin := port.Origin
		origin.Spaced = origin.Spaced && origin.Comments != nil
		p.located(&origin, "", func() { p.code.Statement("self."+p.ports[port]+" = ", values[i], "") })
	}
	p.code.Do("", syntax.Name("self.register_outputs").Call(syntax.Dict(registered)))
}
