package golang

import (
	"strings"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
	"github.com/stackferry/stackferry/ir"
)

// longestChoice is the widest that a choice between two values may be to stay an expression.
const longestChoice = 90

// alternative is one way in which a variable gets its value.
type alternative struct {
	block []*statement
	// alone is the value where the block does nothing but assign it.
	alone *value
}

func (p *printer) alternative(e plan.Expr, result *local) alternative {
	var values []value
	to := p.assignTo(result)
	assign, outermost := to.put, false
	to.put = func(v value) {
		values, outermost = append(values, v), len(p.block) == 0
		assign(v)
	}
	a := alternative{block: p.capture(func() { p.into(e, to) })}
	if len(values) == 1 && outermost && (len(a.block) == 0 || len(a.block) == 1 && a.block[0].body == nil) {
		a.alone = &values[0]
	}
	return a
}

// eager reports whether the value may be evaluated whether it is needed or not.
func (a alternative) eager() bool { return a.alone != nil && !a.alone.fails }

// resultType gives the type in which to build a value that has branches.
func (p *printer) resultType(e plan.Expr, want *goType) *goType {
	if want == nil || want.form == formAny && e.Type().Primitive() || want.name == anyInput.name {
		return p.narrowed(e)
	}
	return want
}

func (p *printer) cond(e *plan.Cond, want *goType) value {
	test := p.value(e.Test, boolType)
	t, mark := p.resultType(e, want), p.namer.Mark()
	if t.form == formInput && e.T.Primitive() && !e.T.Nullable { // one conversion reads better than two
		t = t.elem.pointee()
	}
	result := p.temporary(e, t)
	var then, otherwise alternative
	p.assuming(e.Test, true, func() { then = p.alternative(e.Then, result) })
	p.assuming(e.Test, false, func() { otherwise = p.alternative(e.Else, result) })
	if then.eager() && otherwise.eager() && test.width+then.alone.width+otherwise.alone.width <= longestChoice &&
		then.alone.typ.form != formNil && otherwise.alone.typ.form != formNil {
		p.namer.Release(mark)
		switch then.alone.text + " " + otherwise.alone.text {
		case "true false":
			return test
		case "false true":
			return value{code: not(test.code), typ: boolType}
		}
		return value{code: call(instance("tf.If", t, *then.alone, *otherwise.alone), test.code, then.alone.code, otherwise.alone.code), typ: t}
	}
	if otherwise.eager() && otherwise.alone.typ.form != formNil && len(then.block) > 0 && !isNullLiteral(e.Then) && !hasNullBranch(e.Then) {
		p.initialize(result, *otherwise.alone)
		otherwise.block = nil
	} else {
		p.emit("var " + result.name + " " + t.name)
	}
	p.branch(test.code, then.block, otherwise.block, false)
	return result.read()
}

// hasNullBranch reports whether a branch of a conditional leaves its variable as it is.
func hasNullBranch(e plan.Expr) bool {
	cond, ok := plan.Uncast(e).(*plan.Cond)
	return isNullLiteral(e) || ok && (hasNullBranch(cond.Then) || hasNullBranch(cond.Else))
}

// initialize declares a variable with a value that is assignable to its type.
func (p *printer) initialize(variable *local, v value) {
	switch t := variable.typ; {
	case v.typ.form == formNil:
		p.emit("var " + variable.name + " " + t.name)
	case v.typ.name == t.name || v.untyped && t.form == formFloat:
		p.emit(variable.name+" := ", exactly(v, t).code)
	default:
		p.emit("var "+variable.name+" "+t.name+" = ", v.code)
	}
}

func (p *printer) orElse(e *plan.Default) value {
	t := p.narrowed(e)
	if config, ok := plan.Uncast(e.Value).(*plan.Config); ok && t.primitive() && isConstantOf(e.Fallback, t) {
		return p.configOr(config, e.Fallback, t)
	}
	if t.eventual() {
		t = orNil(t)
	}
	given := p.value(e.Value, orNil(t))
	mark := p.namer.Mark()
	result := p.temporary(e, t)
	fallback := p.alternative(e.Fallback, result)
	switch {
	case fallback.eager():
		p.namer.Release(mark)
		if !t.nilable() {
			return value{code: call("tf.ValueOr", exactly(given, orNil(t)).code, fallback.alone.code), typ: t}
		}
		return value{code: call(instance("tf.Or", t, given, *fallback.alone), given.code, fallback.alone.code), typ: t}
	case t.nilable():
		p.initialize(result, given)
		p.branch(nullTest(result.read()), fallback.block, nil, false)
	default:
		p.emit("var " + result.name + " " + t.name)
		s := p.emit("if given := ", exactly(given, orNil(t)).code, "; given != nil")
		s.body, s.otherwise = []*statement{{parts: []any{result.name + " = *given"}}}, fallback.block
	}
	return result.read()
}

// logical evaluates its right side only where that decides the result.
func (p *printer) logical(e *plan.Binary) value {
	left := p.value(e.Left, boolType)
	mark := p.namer.Mark()
	result := p.temporary(e, boolType)
	var right alternative
	p.assuming(e.Left, e.Op == ir.And, func() { right = p.alternative(e.Right, result) })
	if right.alone != nil {
		p.namer.Release(mark)
		return value{code: binary(left.code, string(e.Op), right.alone.code), typ: boolType}
	}
	p.initialize(result, left)
	undecided := result.read().code
	if e.Op == ir.Or {
		undecided = not(undecided)
	}
	p.branch(undecided, right.block, nil, false)
	return result.read()
}

// lambda makes a function literal that gives the value of body, and reports whether calling it may fail.
func (p *printer) lambda(params []*plan.Var, body plan.Expr, result *goType) (literal *code, fails bool) {
	outer := p.raises
	p.raises = false
	declared, shadowed := make([]*local, len(params)), make([]*local, len(params))
	block := p.capture(func() {
		for i, param := range params {
			shadowed[i] = p.locals[param]
			declared[i] = p.declare(param, p.translate(param.Type, param.Names[0], false))
		}
		p.into(body, p.returning(result))
	})
	spelled := make([]string, len(params))
	for i, param := range declared {
		spelled[i], p.locals[params[i]] = param.spelled()+" "+param.typ.name, shadowed[i]
	}
	fails, p.raises = p.raises, outer || p.raises // a gap passes through Try and Can
	return function("func("+strings.Join(spelled, ", ")+") "+result.name, block), fails
}

func (p *printer) closure(body plan.Expr, result *goType) *code {
	literal, _ := p.lambda(nil, body, result)
	return literal
}

// try evaluates each argument in the type that the plan gives it, so that no later conversion fails within it.
func (p *printer) try(e *plan.Try) value {
	t := p.typeOf(e.T)
	attempts, lastFails := make([]*code, len(e.Args)), false
	for i, arg := range e.Args {
		attempts[i], lastFails = p.lambda(nil, arg, t)
	}
	last := attempts[len(attempts)-1].body
	if len(attempts) == 2 && !lastFails && len(last) == 1 && last[0].body == nil {
		function := "tf.TryOr"
		if t.form == formAny || t.form == formInput { // Go would infer the fallback's own type
			function += "[" + t.name + "]"
		}
		return value{code: call(function, attempts[0], last[0].parts[1].(*code)), typ: t}
	}
	tried := call("tf.Try", attempts...)
	tried.fails = lastFails
	return value{code: tried, typ: t}
}

// applyTypes gives the output that an apply gives, and what its function returns.
func (p *printer) applyTypes(e *plan.Apply, want *goType) (output, result *goType) {
	output, result = p.typeOf(e.T), p.typeOf(e.Body.Type())
	switch {
	case want == nil || !want.argument || want.form != formInput || want.stem == "":
	case holdsArguments(e.T):
		return outputOf(want.elem, want.stem), want
	case want.elem.pointee().form == formInt && result.form == formFloat:
		return outputOf(intType, "pulumi.Int"), intType
	}
	if output.elem.form == formAny && !result.eventual() && !holdsArguments(e.T) {
		result = anyType
	}
	return output, result
}

func (p *printer) apply(e *plan.Apply, want *goType) value {
	sources, params := make([]value, len(e.Bindings)), make([]*plan.Var, len(e.Bindings))
	args := make([]*code, len(sources))
	for i, binding := range e.Bindings {
		sources[i] = p.value(binding.Source, nil)
		params[i], args[i] = binding.Param, sources[i].code
	}
	output, result := p.applyTypes(e, want)
	applier, fails := p.lambda(params, e.Body, result)
	if len(sources) > 1 {
		return helper("ApplyAll", output, composite("[]any", listed(args)), applier)
	}
	source := sources[0]
	if !fails && source.typ.form == formOutput && source.typ.elem.name == p.typeOf(params[0].Type).name &&
		strings.HasPrefix(output.stem, "pulumi.") && output.elem.name == result.name && !holdsAny(result) {
		return value{code: member(method(source.code, "ApplyT", applier), "("+output.name+")"), typ: output}
	}
	return helper("Apply", output, source.code, applier)
}

// holdsAny reports whether a value of the type may have the program's own structs within it.
func holdsAny(t *goType) bool { return t.form == formAny || t.elem != nil && holdsAny(t.elem) }

// iterate adds a loop, whose body runs for the elements that pass filter, which may be nil.
// It gives body the variable that holds each key.
func (p *printer) iterate(it plan.Iteration, filter plan.Expr, body func()) {
	over, keyType, valueType := p.rangeOver(it.Over)
	var key, element *local
	block := p.capture(func() {
		element = p.declare(it.Value, valueType)
		if it.Key != nil && keyType == nil {
			p.locals[it.Key] = element
		} else if it.Key != nil {
			key = p.declare(it.Key, keyType)
		}
		if filter == nil {
			body()
			return
		}
		test := p.value(filter, boolType)
		p.branch(test.code, p.when(filter, true, body), nil, false)
	})
	variables := key.spelled() + ", " + element.spelled()
	if it.Over.Type().Kind == plan.Number {
		variables = element.spelled()
	}
	if variables = strings.TrimSuffix(variables, ", _"); variables == "_" {
		p.emit("for range ", over).body = block
	} else {
		p.emit("for "+variables+" := range ", over).body = block
	}
}

// rangeOver gives what a for ranges over, and the types of its variables. An element of a set is its own key.
func (p *printer) rangeOver(e plan.Expr) (over *code, key, element *goType) {
	v, kind := p.value(e, nil), e.Type().Kind
	if t := p.typeOf(e.Type()); v.typ.form != t.form || v.shape == shapeComposite && v.text[0] != '[' && v.text[0] != 'm' {
		v = exactly(coerce(v, t), t)
	}
	switch kind {
	case plan.Number:
		if v.shape == shapeConstant && v.typ.form == formInt || v.shape == shapeCall && v.head.text == "len" {
			return v.code, nil, intType
		}
		return failing(call("tf.Count", v.code)), nil, intType
	case plan.List:
		return v.code, intType, v.typ.elem
	case plan.Set:
		return v.code, nil, v.typ.elem
	case plan.Map:
		return call("tf.Sorted", v.code), stringType, v.typ.elem
	default:
		return failing(call("tf.Entries", v.code)), anyType, anyType
	}
}

func (p *printer) loop(e *plan.Loop, want *goType) value {
	if e.Kind == ir.ForText {
		text := p.temporary(nil, stringType)
		p.emit("var " + text.name + " strings.Builder")
		p.iterate(e.Iteration, e.Filter, func() { p.emit(method(name(text.name), "WriteString", p.value(e.Body, stringType).code)) })
		return value{code: method(text.read().code, "String"), typ: stringType}
	}
	if e.Kind == ir.ForGroups {
		want = nil
	}
	holder := p.container(e, want)
	result := p.temporary(e, holder.typ)
	p.emit(result.name+" := ", composite(holder.typ.name, nil))
	if e.Kind == ir.ForList {
		p.extend(result, holder.elem, e)
		return result.read()
	}
	it := e.Iteration
	if e.Name == nil && it.Key == nil {
		it.Key = &plan.Var{Names: []string{"key"}}
	}
	p.iterate(it, e.Filter, func() {
		key := func() *code {
			if e.Name == nil {
				return coerce(p.locals[it.Key].read(), stringType).code
			}
			return p.value(e.Name, stringType).code
		}
		p.into(e.Body, p.entryOf(result, holder.elem, e, key))
	})
	return result.read()
}

// entryOf gives the target that adds each result of a loop to its map.
func (p *printer) entryOf(result *local, elem *goType, e *plan.Loop, key func() *code) target {
	entries := name(result.name)
	if e.Kind == ir.ForGroups {
		return target{typ: elem.elem, put: func(v value) {
			group := value{code: key(), typ: stringType}
			if group.shape != shapeName {
				group = p.about("group", func() value { return p.bind(group) })
			}
			p.emit(index(entries, group.code), " = ", call("append", index(entries, group.code), v.code))
		}}
	}
	read, ok := e.Name.(*plan.Read)
	distinct := e.Name == nil || ok && (read.Var == e.Key || read.Var == e.Value && e.Over.Type().Kind == plan.Set)
	return target{typ: elem, put: func(v value) {
		if distinct {
			p.emit(index(entries, key()), " = ", v.code)
		} else {
			p.emit(failing(call(instance("tf.Put", elem, v), entries, key(), v.code)))
		}
	}}
}
