package golang

import (
	"strings"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
)

// componentName is the parameter that has a component's name, which leaves "name" to the source.
const componentName = "componentName"

// component is the Go type for a module, and what its callers need to know of it.
type component struct {
	name            string
	inputs, outputs map[*plan.Port]*structField
	// given has the arguments for which null differs from leaving them out.
	given map[*plan.Port]bool
}

// moduleFunction is one of a module's functions.
type moduleFunction struct {
	name          string
	param, result *goType
	needsContext  bool
	declaration   *statement
}

// componentOf gives a module's component, with its arguments and outputs typed.
func (p *printer) componentOf(m *plan.Module) *component {
	c := p.components[m]
	if c.inputs != nil {
		return c
	}
	c.inputs, c.outputs, c.given = map[*plan.Port]*structField{}, map[*plan.Port]*structField{}, givenPorts(m)
	taken := map[string]bool{}
	for _, port := range m.Inputs {
		t := p.translate(port.Type, port.Name, false)
		if port.Optional {
			t = orNil(t)
		}
		c.inputs[port] = &structField{name: unique(exported(port.Name), taken), typ: t}
	}
	taken = map[string]bool{"ResourceState": true, "GetProvider": true, "PulumiResourceName": true, "PulumiResourceType": true, "ElementType": true}
	for _, port := range m.Outputs {
		c.outputs[port] = &structField{name: unique(exported(port.Name), taken), typ: p.translate(port.Type, port.Name, false)}
	}
	return c
}

// givenPorts finds the arguments of which a module asks whether they were passed. It does so where it first reads them.
func givenPorts(m *plan.Module) map[*plan.Port]bool {
	given := map[*plan.Port]bool{}
	var search func(e plan.Expr)
	search = func(e plan.Expr) {
		switch e := e.(type) {
		case *plan.Given:
			given[e.Port] = true
		case *plan.Cond:
			search(e.Test)
		case *plan.Cast:
			search(e.Value)
		case *plan.Convert:
			search(e.Value)
		case *plan.Call:
			for _, arg := range e.Args {
				search(arg)
			}
		}
	}
	for _, s := range m.Body {
		if define, ok := s.(*plan.Define); ok {
			search(define.Value)
		}
	}
	return given
}

func (p *printer) functionOf(f *plan.Function) *moduleFunction {
	printed := p.functions[f]
	if printed.declaration != nil {
		return printed
	}
	outer := p.scope
	defer func() { p.scope = outer }()
	p.scope = p.newScope()
	p.hint, p.owner, p.nested = "text", "text", true
	var params []string
	if f.Param != nil {
		printed.param = p.translate(f.Param.Type, printed.name+" args", false)
		params = append(params, p.declare(f.Param, printed.param).name+" "+printed.param.name)
	}
	printed.result = p.translate(f.Body.Type(), printed.name+" result", false)
	body := p.capture(func() { p.into(f.Body, p.returning(printed.result)) })
	if printed.needsContext = p.needsContext; p.needsContext {
		params = append([]string{"ctx *pulumi.Context"}, params...)
	}
	printed.declaration = &statement{parts: []any{"func " + printed.name + "(" + strings.Join(params, ", ") + ") " + printed.result.name}, body: body}
	if f.Doc != "" {
		printed.declaration.comments = commentLines(printed.name + ": " + strings.Join(strings.Fields(f.Doc), " "))
	}
	return printed
}

// body prints the function that deploys a module. finish adds what follows the module's own statements.
func (p *printer) body(m *plan.Module, c *component, start, finish func()) []*statement {
	p.scope = p.newScope()
	p.component = c
	catch := p.emit()
	start()
	p.afterLong = true
	p.statements(m.Body, m)
	p.afterLong = true
	finish()
	p.discardUnread()
	if p.raises {
		catch.parts = []any{"defer tf.Catch(&err)"}
	}
	return p.block
}

// eachOutput evaluates a module's outputs, each in the type that typeOf gives.
func (p *printer) eachOutput(m *plan.Module, typeOf func(*plan.Port) *goType, put func(*plan.Port, value)) {
	for _, port := range m.Outputs {
		origin, doc := port.Origin, port.Doc
		if p.component != nil { // its field has the comments
			origin.Comments, origin.Spaced, doc = nil, false, ""
		}
		p.hint, p.owner = port.Name, port.Name
		p.section(&origin, doc, m, func() { put(port, p.value(port.Value, typeOf(port))) })
	}
}

// exportType gives the input that a stack output is built as: Pulumi's own for a collection of primitives.
func (p *printer) exportType(port *plan.Port) *goType {
	t := port.Type
	if t.Nullable || !t.Sequence() && t.Kind != plan.Map {
		return anyInput
	}
	elem := t.Elem
	if elem.Kind == plan.Eventual && !elem.Nullable {
		elem = elem.Elem
	}
	if !elem.Primitive() || elem.Nullable {
		return anyInput
	}
	collection := sliceOf(p.typeOf(elem))
	if t.Kind == plan.Map {
		collection = mapOf(collection.elem)
	}
	return inputOf(collection, stemOf(collection, false))
}

func (p *printer) entryPoint(m *plan.Module, w *writer) {
	body := p.body(m, nil, func() {}, func() {
		p.eachOutput(m, p.exportType, func(port *plan.Port, v value) {
			p.emit(method(p.context(), "Export", quoted(port.Name), v.code))
		})
	})
	last := &statement{parts: []any{"return nil"}, spaced: true}
	if p.checks {
		last.parts[0] = "return tf.AwaitChecks()"
	}
	w.statements([]*statement{
		{parts: []any{"func main()"}, body: []*statement{{parts: []any{"pulumi.Run(deploy)"}}}},
		{parts: []any{"func deploy(ctx *pulumi.Context) (err error)"}, body: append(body, last), spaced: true},
	})
}

func (p *printer) componentFile(m *plan.Module, w *writer) {
	c := p.componentOf(m)
	body := p.body(m, c, func() {
		p.emit("component := &" + c.name + "{}").spaced = true
		register := method(name("ctx"), "RegisterComponentResource", quoted(m.Token), name(componentName), name("component"), name("opts"))
		p.checkCall(compound(shapeCall, register.head, "...", register.items))
	}, func() {
		var registered []item
		p.eachOutput(m, func(port *plan.Port) *goType { return c.outputs[port].typ }, func(port *plan.Port, v value) {
			field := value{code: member(name("component"), c.outputs[port].name), typ: c.outputs[port].typ}
			p.emit(field.code, " = ", v.code)
			field.nullable = field.typ.nilable()
			registered = append(registered, item{key: quoted(port.Name), value: coerce(field, anyInput).code})
		})
		outputs := method(name("ctx"), "RegisterResourceOutputs", name("component"), composite("pulumi.Map", registered))
		p.emit("return component, ", outputs).spaced = true
	})

	w.lead(false, commentLines(c.name+"Args are the arguments of New"+c.name+"."))
	w.structure(c.name+"Args", c.fieldLines(m.Inputs, c.inputs))
	w.lead(true, commentLines(c.name+" is the component for the module in "+m.Dir+"."))
	outputs := c.fieldLines(m.Outputs, c.outputs)
	if len(outputs) > 0 {
		outputs[0].spaced = true
	}
	w.structure(c.name, append([]fieldLine{{typeName: "pulumi.ResourceState"}}, outputs...))
	w.blankLine()
	w.statements([]*statement{{
		comments: commentLines("New" + c.name + " creates the component and all that is in it."),
		parts: []any{"func New" + c.name + "(ctx *pulumi.Context, " + componentName + " string, args " + c.name +
			"Args, opts ...pulumi.ResourceOption) (_ *" + c.name + ", err error)"},
		body: body,
	}})
}

func (c *component) fieldLines(ports []*plan.Port, fields map[*plan.Port]*structField) []fieldLine {
	lines := make([]fieldLine, len(ports))
	for i, port := range ports {
		lines[i] = fieldLine{name: fields[port].name, typeName: fields[port].typ.name, comments: commentsOf(port.Comments, port.Doc)}
		if c.given[port] {
			lines[i].typeName = "tf.Optional[" + lines[i].typeName + "]"
		}
		lines[i].spaced = port.Comments != nil && len(port.Comments.Detached) > 0
	}
	return lines
}

// declareStruct writes one of the program's structs.
func declareStruct(t *goType, w *writer) {
	var lines []fieldLine
	if t.object.tuple {
		lines = append(lines, fieldLine{typeName: "tf.Tuple"})
	}
	for i, field := range t.object.fields {
		lines = append(lines, fieldLine{name: field.name, typeName: field.typ.name, tag: field.tag, spaced: i == 0})
	}
	w.lead(true, nil)
	w.structure(t.name, lines)
}
