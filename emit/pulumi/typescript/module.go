package typescript

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/emit"
	"github.com/stackferry/stackferry/emit/pulumi/internal/layout"
	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
)

const lineWidth = 120

// printer writes one file.
type printer struct {
	*project
	layout.Doc
	module *plan.Module
	page   layout.Page
	names  *plan.Namer
	// declared holds every name that has been given, and used the helpers that have been called.
	declared, used map[string]bool
	sdks           map[*plan.Package]bool
	components     map[*plan.Module]bool
	// origins has an entry for each pair of marks on the page.
	origins []*plan.Origin
	// The names of the variables that the printer adds.
	config, name, args, opts string
	readsConfig              bool
	expression
}

// printModule prints a file. Variables take the names of helpers, unless the file turns out to call those.
func (p *project) printModule(module *plan.Module) ([]byte, []emit.Mapping) {
	avoided := map[string]bool{}
	for _, sdk := range p.Packages {
		avoided[importName(sdk)] = true
	}
	for {
		file := &printer{
			project: p, module: module, page: layout.Page{Width: lineWidth, Indent: "    "},
			names:    plan.NewNamer(plan.CamelCase, func(name string) bool { return reservedWords[name] || avoided[name] }),
			declared: map[string]bool{}, used: map[string]bool{}, sdks: map[*plan.Package]bool{}, components: map[*plan.Module]bool{},
		}
		file.print()
		clashes := false
		for helper := range file.used {
			clashes, avoided[helper] = clashes || file.declared[helper], true
		}
		if !clashes {
			maps.Copy(p.helpers, file.used)
			return file.assemble()
		}
	}
}

func (p *printer) declare(v *plan.Var) string {
	name := p.names.Declare(v)
	p.declared[name] = true
	return name
}

func (p *printer) print() {
	for _, function := range p.module.Functions {
		p.declare(function.Name)
	}
	mark := p.names.Mark()
	for _, statement := range p.module.Body {
		switch statement := statement.(type) {
		case *plan.Define:
			p.declare(statement.Var)
		case *plan.Defer:
			p.declare(statement.Var)
			p.declare(statement.Resolver)
		}
	}
	own := func(names ...string) string { return p.declare(&plan.Var{Names: names}) }
	p.config = own("config", "stack_config")
	if p.module.Token == "" {
		p.entryPoint()
	} else {
		p.name, p.args, p.opts = own("name", "resource_name", "component_name"), own("args", "component_args"), own("opts", "component_opts")
		p.component()
	}
	p.names.Release(mark)
	for _, function := range p.module.Functions {
		p.function(function)
	}
	p.flush()
}

// flush renders what has been written, which must end a line.
func (p *printer) flush() {
	p.page.Render(&p.Doc, p.depth)
	p.Reset()
}

func (p *printer) line(texts ...string) {
	p.Text(texts...)
	p.Newline()
}

// block writes lines that are indented by one more step.
func (p *printer) block(opening string, content func(), closing string) {
	p.line(opening)
	p.flush()
	p.depth++
	p.fresh = true
	content()
	p.flush()
	p.depth--
	p.line(closing)
	p.fresh = false
}

func (p *printer) entryPoint() {
	p.fresh = true
	if !p.module.Async {
		p.statements(p.module.Body)
		for i, port := range p.module.Outputs {
			p.located(&port.Origin, port.Doc, i == 0, func() { p.export(port) })
		}
		return
	}
	p.block("export = async () => {", func() {
		p.statements(p.module.Body)
		if len(p.module.Outputs) == 0 {
			return
		}
		p.blank()
		p.block("return {", func() {
			for _, port := range p.module.Outputs {
				p.located(&port.Origin, port.Doc, false, func() {
					p.keyed(port.Name, port.Value)
					p.Text(",")
				})
			}
		}, "};")
	}, "};")
}

// export gives a stack output the source's name, which may be taken or not be an identifier.
func (p *printer) export(port *plan.Port) {
	exported := port.Name
	if !isIdentifier(exported) {
		exported = quote(exported)
	}
	if isIdentifier(port.Name) && p.names.Free(port.Name) && !globalTypes[port.Name] {
		p.declared[port.Name] = true
		p.Text("export ")
		p.constant(port.Name, port.Value, false)
		return
	}
	read, isVariable := plan.Uncast(port.Value).(*plan.Read)
	if !isVariable {
		read = &plan.Read{Var: &plan.Var{Names: []string{port.Name + "_output"}}}
		p.constant(p.declare(read.Var), port.Value, false)
		p.Newline()
	}
	if local := p.names.Name(read.Var); local != exported {
		exported = local + " as " + exported
	}
	p.Text("export { ", exported, " };")
}

func (p *printer) component() {
	class := p.classes[p.module]
	name, args, opts := p.name, p.args, p.opts
	p.block("export interface "+class+"Args {", func() {
		for _, port := range p.module.Inputs {
			p.located(&port.Origin, port.Doc, false, func() {
				p.member(p.ports[port], port.Type, port.Optional)
				p.Text(";")
			})
		}
	}, "}")
	p.Newline()
	options := opts + "?: pulumi.ComponentResourceOptions"
	parameters := fmt.Sprintf("%s: string, %s: %sArgs, %s", name, args, class, options)
	register := fmt.Sprintf("super(%s, %s, {}, %s);", quote(p.module.Token), name, opts)
	p.block("export class "+class+" extends pulumi.ComponentResource {", func() {
		p.fields()
		p.blank()
		if !p.module.Async {
			p.block("constructor("+parameters+") {", func() {
				p.line(register)
				p.Newline()
				p.construction()
			}, "}")
			return
		}
		p.block(fmt.Sprintf("private constructor(%s: string, %s) {", name, options), func() { p.line(register) }, "}")
		p.Newline()
		p.line("/** Creates the component. It is asynchronous because a look-up decides what it holds. */")
		p.block(fmt.Sprintf("static async create(%s): Promise<%s> {", parameters, class), func() {
			p.line(fmt.Sprintf("return new %s(%s, %s).build(%s, %s, %s);", class, name, opts, name, args, opts))
		}, "}")
		p.Newline()
		p.block("private async build("+parameters+"): Promise<this> {", func() {
			p.construction()
			p.line("return this;")
		}, "}")
	}, "}")
}

func (p *printer) fields() {
	for _, port := range p.module.Outputs {
		p.documentation(port.Doc)
		if p.module.Async {
			p.Text(p.ports[port], "!: ")
		} else {
			p.Text("readonly ", p.ports[port], ": ")
		}
		p.typeName(port.Type)
		p.line(";")
		p.fresh = false
	}
}

func (p *printer) construction() {
	p.statements(p.module.Body)
	registered := make([]string, len(p.module.Outputs))
	for i, port := range p.module.Outputs {
		p.located(&port.Origin, "", i == 0, func() {
			p.Text("this.", p.ports[port], " = ")
			p.value(port.Value)
			p.Text(";")
		})
		registered[i] = p.ports[port] + ": this." + p.ports[port]
	}
	p.Text("this.registerOutputs(")
	p.bracketed("{", "}", len(registered), func(i int) { p.Text(registered[i]) })
	p.line(");")
}

func (p *printer) function(function *plan.Function) {
	p.blank()
	p.documentation(function.Doc)
	mark := p.names.Mark()
	p.Text("function ", p.names.Name(function.Name), "(")
	if function.Param != nil {
		p.Text(p.declare(function.Param), ": ")
		p.typeName(function.Param.Type)
	}
	p.Text("): ")
	p.typeName(function.Body.Type())
	p.block(" {", func() {
		p.Text("return ")
		p.value(function.Body)
		p.line(";")
	}, "}")
	p.names.Release(mark)
}

// assemble puts the imports, which are known last, in front of the page.
func (p *printer) assemble() ([]byte, []emit.Mapping) {
	body, marks := p.page.Text, p.page.Marks
	p.page = layout.Page{Width: p.page.Width, Indent: p.page.Indent, Text: make([]byte, 0, len(body)+1024)}
	p.imports(bytes.Contains(body, []byte("pulumi.")) || p.readsConfig)
	p.flush()
	offset, file := bytes.Count(p.page.Text, []byte("\n"))+1, p.fileOf(p.module)+".ts"
	mappings := make([]emit.Mapping, 0, len(p.origins))
	for i, origin := range p.origins {
		mappings = append(mappings, emit.Mapping{
			Module: p.module.Dir, Address: origin.Address, Source: origin.Range, File: file,
			FirstLine: offset + marks[2*i], LastLine: offset + marks[2*i+1],
		})
	}
	return append(p.page.Text, body...), mappings
}

func (p *printer) imports(usesPulumi bool) {
	p.fresh = true
	add := func(clause, from string) {
		p.line("import ", clause, " from ", quote(from), ";")
		p.fresh = false
	}
	if usesPulumi {
		add("* as pulumi", "@pulumi/pulumi")
	}
	for _, sdk := range p.Packages {
		if p.sdks[sdk] {
			add("* as "+importName(sdk), sdk.NPM)
		}
	}
	root, components := "./", "./components/"
	if p.module.Token != "" {
		root, components = "../", "./"
	}
	for _, module := range p.Modules {
		if p.components[module] && module != p.module {
			add("{ "+p.classes[module]+" }", components+strings.TrimPrefix(p.fileOf(module), "components/"))
		}
	}
	if names := slices.Sorted(maps.Keys(p.used)); len(names) > 0 {
		p.Text("import ")
		p.bracketed("{", "}", len(names), func(i int) { p.Text(names[i]) })
		p.line(" from ", quote(root+"helpers"), ";")
		p.fresh = false
	}
	p.blank()
	if p.readsConfig {
		p.line("const ", p.config, " = new pulumi.Config();")
		p.Newline()
	}
}

func importName(sdk *plan.Package) string {
	name := plan.CamelCase(plan.Words(sdk.Name))
	if reservedWords[name] {
		return name + "Provider"
	}
	return name
}
