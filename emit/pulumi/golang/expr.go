package golang

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/zclconf/go-cty/cty"
	ctyjson "github.com/zclconf/go-cty/cty/json"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
	"github.com/stackferry/stackferry/ir"
)

// value gives an expression that can stand where want is wanted, or with a nil want one of its own type.
// What Go can only say in statements is added to the current block first.
func (p *printer) value(e plan.Expr, want *goType) value {
	if cast, ok := e.(*plan.Cast); ok {
		return p.cast(cast, want)
	}
	v := p.build(e, want)
	v.nullable = v.typ.form == formNil || v.typ.nilable() && e.Type().Nullable
	v.checked = v.nullable && v.typ.form != formNil && p.neverNull(e)
	// Within an any, only its Go type tells a set from a list.
	if t := e.Type(); t.Sequence() && v.typ.form == formSlice && v.typ.set != (t.Kind == plan.Set) && (want == nil || want.form == formAny) {
		v = exactly(v, p.collectionOf(t.Kind, v.typ.elem))
	}
	return coerce(v, want)
}

func (p *printer) collectionOf(kind plan.Kind, elem *goType) *goType {
	if kind == plan.Set {
		return setOf(elem)
	}
	return sliceOf(elem)
}

// own gives an expression in the Go type that its type in the plan has.
func (p *printer) own(e plan.Expr) value { return p.value(e, p.typeOf(e.Type())) }

// cast leaves out the type in between, where it can go straight to the one that is wanted.
func (p *printer) cast(e *plan.Cast, want *goType) value {
	from := e.Value.Type()
	if from.Kind == plan.Set && e.T.Kind == plan.List && (want == nil || want.form == formAny) {
		t := p.typeOf(e.T)
		return exactly(p.value(e.Value, t), t)
	}
	if want == nil {
		want = p.typeOf(e.T)
	}
	if !from.Nullable || e.T.Nullable || want.argument || want.form == formAny {
		return p.value(e.Value, want)
	}
	return coerce(p.needed(e.Value), want)
}

func isNullLiteral(e plan.Expr) bool {
	literal, ok := plan.Uncast(e).(*plan.Literal)
	return ok && literal.Value.IsNull()
}

// build gives an expression of whatever Go type suits it. want, which may be nil, is only advice.
func (p *printer) build(e plan.Expr, want *goType) value {
	switch e := e.(type) {
	case *plan.Literal:
		return literal(e.Value)
	case *plan.Text:
		return p.text(e)
	case *plan.ListOf:
		return p.list(e, want)
	case *plan.ObjectOf:
		return p.object(e, want)
	case *plan.Read:
		return p.locals[e.Var].read()
	case *plan.Get:
		return p.get(e)
	case *plan.Index:
		return p.index(e)
	case *plan.Loop:
		return p.loop(e, want)
	case *plan.Cond:
		return p.cond(e, want)
	case *plan.Default:
		return p.orElse(e)
	case *plan.Try:
		return p.try(e)
	case *plan.Can:
		return value{code: call("tf.Can", p.closure(e.Value, anyType)), typ: boolType}
	case *plan.IsNull:
		return p.isNull(e)
	case *plan.Unary:
		return p.unary(e)
	case *plan.Binary:
		return p.binary(e)
	case *plan.Call:
		return p.call(e, want)
	case *plan.Use:
		return p.use(e)
	case *plan.NotNull:
		return p.notNull(e)
	case *plan.Convert:
		if isArgumentCollection(e.T, want) { // that too converts the elements
			return p.value(e.Value, anyType)
		}
		return p.convert(e.Value, e.T)
	case *plan.Apply:
		return p.apply(e, want)
	}
	return p.deployment(e)
}

func literal(v cty.Value) value {
	switch {
	case v.IsNull():
		return nilValue()
	case v.Type() == cty.String:
		return value{code: quoted(v.AsString()), typ: stringType}
	case v.Type() == cty.Bool:
		return value{code: name(strconv.FormatBool(v.True())), typ: boolType}
	}
	number, _ := v.AsBigFloat().Float64()
	size := math.Abs(number)
	result := value{code: constant(strconv.FormatFloat(size, 'g', -1, 64)), typ: floatType, untyped: true}
	switch {
	case math.IsInf(size, 0):
		result.code, result.untyped = call("math.Inf", constant("1")), false
	case size == math.Trunc(size) && size <= 1<<53:
		result.code, result.typ = constant(strconv.FormatFloat(size, 'f', -1, 64)), intType
	}
	if number < 0 {
		result.code = unary("-", result.code)
	}
	return result
}

func stringLiteral(e plan.Expr) (string, bool) {
	if literal, ok := plan.Uncast(e).(*plan.Literal); ok && !literal.Value.IsNull() && literal.Value.Type() == cty.String {
		return literal.Value.AsString(), true
	}
	return "", false
}

// numberLiteral gives the number that an expression is, or NaN.
func numberLiteral(e plan.Expr) float64 {
	if literal, ok := plan.Uncast(e).(*plan.Literal); ok && !literal.Value.IsNull() && literal.Value.Type() == cty.Number {
		number, _ := literal.Value.AsBigFloat().Float64()
		return number
	}
	return math.NaN()
}

// text joins a few strings with +, and anything else with a format.
func (p *printer) text(e *plan.Text) value {
	var format strings.Builder
	var pieces, args []*code
	eventual, onlyStrings := false, true
	for _, part := range e.Parts {
		if fixed, ok := stringLiteral(part); ok {
			format.WriteString(strings.ReplaceAll(fixed, "%", "%%"))
			pieces = append(pieces, quoted(fixed))
			continue
		}
		v, verb := p.textPart(part)
		format.WriteString(verb)
		eventual, onlyStrings = eventual || v.typ.eventual(), onlyStrings && verb == "%s"
		pieces, args = append(pieces, v.code), append(args, v.code)
	}
	args = append([]*code{quoted(format.String())}, args...)
	switch {
	case eventual:
		return value{code: call("pulumi.Sprintf", args...), typ: outputOf(stringType, "pulumi.String")}
	case len(pieces) == 0:
		return value{code: args[0], typ: stringType}
	case format.String() == "%d":
		return value{code: call("strconv.Itoa", args[1]), typ: stringType}
	case !onlyStrings || len(pieces) > 3 || len(pieces) > 1 && args[0].width == endless:
		return value{code: call("fmt.Sprintf", args...), typ: stringType}
	}
	joined := pieces[0]
	for _, piece := range pieces[1:] {
		joined = binary(joined, "+", piece)
	}
	return value{code: joined, typ: stringType}
}

// textPart gives a part of a text, and the verb that writes it as Terraform does.
func (p *printer) textPart(part plan.Expr) (value, string) {
	t := p.typeOf(part.Type())
	held := t
	if t.eventual() {
		held = t.elem
	}
	verb := map[form]string{formString: "%s", formInt: "%d", formBool: "%t"}[held.pointee().form]
	switch {
	case verb != "" && t.eventual():
		return p.value(part, inputOf(held.pointee(), stemOf(held.pointee(), false))), verb
	case verb != "":
		return p.value(part, held.pointee()), verb
	case part.Type().Kind == plan.Eventual:
		return helper("Convert", outputOf(stringType, "pulumi.String"), p.value(part, anyType).code), "%s"
	}
	return value{code: failing(call("tf.ToString", p.value(part, anyType).code)), typ: stringType}, "%s"
}

// holder gives what an attribute or an element is read from. Reading from null fails by itself.
func (p *printer) holder(e plan.Expr, fits func(*goType) bool) value {
	if checked, ok := e.(*plan.NotNull); ok {
		e = checked.Value
	}
	if cast, ok := e.(*plan.Cast); ok && cast.Value.Type().Kind == cast.T.Kind && cast.T.Kind != plan.Any {
		inner := *cast.Value.Type()
		if inner.Nullable = cast.T.Nullable; plan.Same(&inner, cast.T) {
			e = cast.Value
		}
	}
	v := p.value(e, nil)
	if !fits(v.typ) {
		t := p.typeOf(e.Type())
		v = exactly(coerce(v, t), t)
	}
	if v.shape == shapeComposite && v.typ.form == formStruct { // an if or a for would take its brace for its own
		return p.bind(v)
	}
	return v
}

func (p *printer) get(e *plan.Get) value {
	if e.Property != nil {
		return p.property(e)
	}
	of := p.holder(e.Of, func(t *goType) bool {
		return t.form == formHandle || t.pointee().object != nil && t.pointee().object.field(e.Name) != nil
	})
	var field *structField
	if e.Port != nil {
		field = p.componentOf(e.Of.Type().Module).outputs[e.Port]
	} else {
		field = of.typ.pointee().object.field(e.Name)
	}
	return selected(of, member(of.code, field.name), field.typ)
}

// selected gives a part of a value, which fails if that is nil.
func selected(of value, part *code, t *goType) value {
	part.fails = part.fails || of.nullable
	return value{code: part, typ: t}
}

func (p *printer) index(e *plan.Index) value {
	of := p.holder(e.Of, func(t *goType) bool { return t.form == formSlice || t.form == formMap || t.form == formAny })
	switch {
	case of.typ.form == formMap:
		return value{code: failing(call("tf.Get", of.code, p.value(e.Key, stringType).code)), typ: of.typ.elem}
	case of.typ.form == formSlice && !of.typ.set:
		key := p.value(e.Key, intType)
		if !key.untyped || key.shape == shapeConstant { // Go refuses a constant index below zero
			return value{code: failing(index(of.code, key.code)), typ: of.typ.elem}
		}
		return value{code: failing(call("tf.At", of.code, key.code)), typ: anyType}
	}
	steps := []*code{of.code}
	if of.shape == shapeCall && of.head.text == "tf.At" {
		steps = steps[:0]
		for _, step := range of.items {
			steps = append(steps, step.value)
		}
	}
	return value{code: failing(call("tf.At", append(steps, p.value(e.Key, anyType).code)...)), typ: anyType}
}

func (p *printer) isNull(e *plan.IsNull) value {
	test := nullTest(p.value(plan.Uncast(e.Value), nil))
	if e.Not {
		test = not(test)
	}
	return value{code: test, typ: boolType}
}

func nullTest(v value) *code {
	if v.typ.nilable() && v.typ.form != formAny && v.typ.form != formNil {
		return binary(v.code, "==", name("nil"))
	}
	return call("tf.IsNull", v.code)
}

func (p *printer) notNull(e *plan.NotNull) value {
	if conversion, ok := e.Value.(*plan.Call); ok && e.T.Primitive() && slices.Contains([]string{"tostring", "tonumber", "tobool"}, conversion.Name) {
		return p.convert(conversion.Args[0], e.T)
	}
	v := p.needed(e.Value)
	switch {
	case v.typ.form == formNil:
		v = exactly(v, orNil(p.typeOf(e.T)))
	case !v.typ.nilable():
		return v
	}
	if v.typ.form == formPointer {
		return dereference(v)
	}
	if v.checked && v.typ.form != formAny {
		return value{code: failing(v.code), typ: v.typ}
	}
	return value{code: failing(call("tf.NotNull", v.code)), typ: v.typ}
}

// isArgumentCollection reports whether a list or a map of primitives is on its way to an SDK, which takes nulls in it.
func isArgumentCollection(t *plan.Type, want *goType) bool {
	return want != nil && want.argument && want.form != formAny && want.name != anyInput.name &&
		(t.Kind == plan.List || t.Kind == plan.Map) && t.Elem.Primitive()
}

func (p *printer) convert(e plan.Expr, to *plan.Type) value {
	t := p.translate(to, p.hint, true)
	if config := jsonConfig(e); config != nil {
		return p.config(config, t)
	}
	if withDefault, ok := plan.Uncast(e).(*plan.Default); ok && jsonConfig(withDefault.Value) != nil {
		return p.configOr(jsonConfig(withDefault.Value), withDefault.Fallback, t)
	}
	v := p.value(e, anyType)
	if t.form == formString {
		return value{code: failing(call("tf.ToString", v.code)), typ: t}
	}
	return helper("Convert", t, v.code)
}

func (p *printer) unary(e *plan.Unary) value {
	if e.Op == ir.Not {
		return value{code: not(p.value(e.Operand, boolType).code), typ: boolType}
	}
	operand := p.own(e.Operand)
	operand.code = unary("-", operand.code)
	return operand
}

func (p *printer) binary(e *plan.Binary) value {
	switch e.Op {
	case ir.And, ir.Or:
		return p.logical(e)
	case ir.Equal:
		return value{code: p.equal(e), typ: boolType}
	case ir.NotEqual:
		return value{code: not(p.equal(e)), typ: boolType}
	default:
	}
	t := floatType
	if e.Op != ir.Divide && p.typeOf(e.Left.Type()).form == formInt && p.typeOf(e.Right.Type()).form == formInt {
		t = intType
	}
	left, right := p.value(e.Left, t), p.value(e.Right, t)
	nonZero := math.Abs(numberLiteral(e.Right)) > 0
	switch {
	case e.Op == ir.Divide && !nonZero:
		return value{code: failing(call("tf.Divide", left.code, right.code)), typ: t}
	case e.Op == ir.Modulo && (!nonZero || t.form != formInt):
		return value{code: failing(call(instance("tf.Modulo", t, left, right), left.code, right.code)), typ: t}
	case left.untyped && right.untyped && left.typ.form == formInt:
		left = exactly(left, t)
	}
	if e.T.Kind == plan.Bool {
		t = boolType
	}
	return value{code: binary(left.code, string(e.Op), right.code), typ: t, untyped: t.form != formBool && left.untyped && right.untyped}
}

func (p *printer) equal(e *plan.Binary) *code {
	operand := func(e plan.Expr) value {
		if e = plan.Uncast(e); e.Type().Primitive() {
			return p.own(e)
		}
		return p.value(e, anyType)
	}
	left, right := operand(e.Left), operand(e.Right)
	switch {
	case !left.typ.primitive() || !right.typ.primitive():
	case assignable(left, right.typ) || assignable(right, left.typ):
		return binary(left.code, "==", right.code)
	}
	return call("tf.Equal", left.code, right.code)
}

func (p *printer) use(e *plan.Use) value {
	f := p.functionOf(e.Function)
	var args []*code
	if f.needsContext {
		args = append(args, p.context())
	}
	if e.Arg != nil {
		args = append(args, p.value(e.Arg, f.param).code)
	}
	return value{code: failing(call(f.name, args...)), typ: f.result}
}

// defaultText writes a constant for a tag: as JSON, but for a string that is known to be one.
func defaultText(e plan.Expr, bare bool) string {
	if text, ok := stringLiteral(e); ok && bare {
		return text
	}
	var parts []string
	switch e := plan.Uncast(e).(type) {
	case *plan.ListOf:
		for _, it := range e.Items {
			parts = append(parts, defaultText(it.Value, false))
		}
		return "[" + strings.Join(parts, ",") + "]"
	case *plan.ObjectOf:
		for _, entry := range e.Entries {
			parts = append(parts, jsonText(cty.StringVal(entry.Name))+":"+defaultText(entry.Value, false))
		}
		return "{" + strings.Join(parts, ",") + "}"
	case *plan.Literal:
		return jsonText(e.Value)
	default:
		panic(fmt.Sprintf("the default of an attribute is a %T, not a constant", e))
	}
}

func jsonText(primitive cty.Value) string {
	if primitive.IsNull() {
		return "null"
	}
	text, _ := ctyjson.Marshal(primitive, primitive.Type()) // only infinity fails, which no source can spell
	return string(text)
}
