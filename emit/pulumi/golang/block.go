package golang

import (
	"cmp"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
)

// local is a variable of a function.
type local struct {
	name string
	typ  *goType
	used bool
	// neverNull is set where its value is known not to be null, though its type allows that.
	neverNull bool
}

func (l *local) read() value {
	l.used = true
	return value{code: name(l.name), typ: l.typ, nullable: l.typ.nilable()}
}

// spelled gives the name, or the blank one if nothing has read the variable.
func (l *local) spelled() string {
	if l == nil || !l.used {
		return "_"
	}
	return l.name
}

// scope is the state of the function that is being printed.
type scope struct {
	namer  *plan.Namer
	locals map[*plan.Var]*local
	block  []*statement
	// nested is set within any block of the function.
	nested bool
	// raises is set once a statement may raise a failure, and needsContext once one reads ctx.
	raises, needsContext bool
	// component is nil in the entry point.
	component *component
	// hint is what the value at hand is for, and owner the declaration that it is part of.
	hint, owner string
	// defining is the statement at hand, whose variable its outermost expression may build itself in.
	defining    *plan.Define
	definitions []definition
	// present has the paths that the enclosing tests show not to be null.
	present []plan.Expr
	// afterLong is set where the last statement had comments or took several lines.
	afterLong bool
}

func (p *printer) newScope() *scope {
	return &scope{namer: plan.NewNamer(unexported, func(name string) bool { return p.globals[name] }), locals: map[*plan.Var]*local{}}
}

func (p *printer) emit(parts ...any) *statement {
	s := &statement{parts: parts}
	for _, part := range parts {
		if c, ok := part.(*code); ok && c.fails {
			p.raises = true
		}
	}
	p.block = append(p.block, s)
	return s
}

// capture gives the statements that build adds, as a block of their own.
func (p *printer) capture(build func()) []*statement {
	outer, nested, mark := p.block, p.nested, p.namer.Mark()
	p.block, p.nested = []*statement{}, true
	build()
	inner := p.block
	p.block, p.nested = outer, nested
	p.namer.Release(mark)
	return inner
}

func (p *printer) declare(v *plan.Var, t *goType) *local {
	declared := &local{name: p.namer.Declare(v), typ: t}
	p.locals[v], p.variables[declared.name] = declared, true
	return declared
}

// temporary declares a variable for the value of e, which may be nil.
func (p *printer) temporary(e plan.Expr, t *goType) *local {
	if p.defining != nil && e != nil && plan.Uncast(p.defining.Value) == e {
		return p.declare(p.defining.Var, t)
	}
	names := []string{p.hint, p.owner + " " + p.hint}
	switch {
	case p.hint == p.owner:
		names[1] = p.hint + " " + cmp.Or(map[form]string{formSlice: "list", formMap: "map"}[t.form], "value")
		if p.defining != nil { // the short name is the declaration's own
			names = names[1:]
		}
	case !p.nested: // leave the short name to the source's own declarations
		names = names[1:]
	}
	return p.declare(&plan.Var{Names: names}, t)
}

// bind gives a value a name.
func (p *printer) bind(v value) value {
	held := p.temporary(nil, v.typ)
	p.emit(held.name+" := ", v.code)
	v.code = held.read().code
	return v
}

// about runs build for a part of the value at hand, after which its variables and types are named.
func (p *printer) about(hint string, build func() value) value {
	outer := p.hint
	p.hint = hint
	defer func() { p.hint = outer }()
	return build()
}

// target is what is to be done with a value.
type target struct {
	// typ is nil where the value is only wanted for what creating it does.
	typ *goType
	put func(value)
	// variable is set where the value is assigned to one that is still zero.
	variable *local
	// returns is set where nothing runs after put.
	returns bool
}

func (p *printer) assignTo(variable *local) target {
	return target{typ: variable.typ, variable: variable, put: func(v value) {
		if v.typ.form != formNil {
			p.emit(variable.name+" = ", v.code)
		}
	}}
}

func (p *printer) returning(t *goType) target {
	return target{typ: t, returns: true, put: func(v value) { p.emit("return ", v.code) }}
}

// into evaluates an expression, and hands it to a target in each branch.
func (p *printer) into(e plan.Expr, to target) {
	inner := e
	if cast, ok := e.(*plan.Cast); ok && (cast.T.Nullable || !cast.Value.Type().Nullable || to.typ == nil || to.typ.argument) && cast.Value.Type().Kind != plan.Set {
		inner = cast.Value
	}
	switch inner := inner.(type) {
	case *plan.Cond:
		if to.variable != nil || to.returns || to.typ == nil {
			test := p.value(inner.Test, boolType)
			then := p.when(inner.Test, true, func() { p.into(inner.Then, to) })
			p.branch(test.code, then, p.when(inner.Test, false, func() { p.into(inner.Else, to) }), to.returns)
			return
		}
	case *plan.Loop:
		if to.typ == nil {
			p.iterate(inner.Iteration, inner.Filter, func() { p.into(inner.Body, to) })
			return
		}
	case *plan.New, *plan.Instantiate, *plan.Invoke:
		p.create(inner, to)
		return
	}
	if to.typ != nil {
		to.put(p.value(e, to.typ))
	}
}

// branch adds an if. Where its blocks return, the second follows it without an else.
func (p *printer) branch(test *code, then, otherwise []*statement, returns bool) {
	if len(then) == 0 || returns && len(otherwise) == 1 && len(then) > 1 {
		test, then, otherwise = not(test), otherwise, then
	}
	if len(then) == 0 {
		p.emit("_ = ", test)
		return
	}
	s := p.emit("if ", test)
	if s.body = then; returns {
		p.block = append(p.block, otherwise...)
	} else {
		s.otherwise = otherwise
	}
}

// checkError follows a statement that sets err.
func (p *printer) checkError() {
	p.emit("if ", name("err != nil")).body = p.returnError(name("err"))
}

// checkCall calls a function that gives only an error.
func (p *printer) checkCall(c *code) {
	p.emit("if err := ", c, "; err != nil").body = p.returnError(name("err"))
}

func (p *printer) returnError(err *code) []*statement {
	return p.capture(func() {
		if p.component != nil {
			p.emit("return nil, ", err)
		} else {
			p.emit("return ", err)
		}
	})
}

func (p *printer) context() *code {
	p.needsContext = true
	return name("ctx")
}
