package golang

import "strings"

// value is an expression with the Go type that it has.
type value struct {
	*code
	typ *goType
	// untyped is set for a constant number, whose typ is only its default type.
	untyped bool
	// nullable is set where the value may be nil, and required where that must then be a failure.
	nullable, required bool
	// checked is set where a test around it shows that it is not nil.
	checked bool
}

func nilValue() value { return value{code: name("nil"), typ: nilType, nullable: true} }

// helper calls a generic function of the helper library for type t.
func helper(function string, t *goType, args ...*code) value {
	return value{code: failing(call("tf."+function+"["+t.name+"]", args...)), typ: t}
}

// assignable reports whether Go lets a value stand where a type is wanted.
func assignable(v value, want *goType) bool {
	from := v.typ
	switch {
	case from.form == formNil:
		return want.nilable()
	case from.name == want.name, want.form == formAny:
		return true
	case v.untyped:
		return want.form == formFloat
	case from.form == formSlice && want.form == formSlice:
		return from.elem.name == want.elem.name
	case from.form == formHandle && want.name == assetType.name:
		return from.sdk == nil && !strings.HasPrefix(from.name, "*")
	case !from.eventual() || want.form != formInput:
		return false
	case want.stem == "":
		return from.stem == "" && from.elem.name == want.elem.name
	case want.elem.form == formAny:
		return from.stem != "" // the outputs of pulumix may hold types that Pulumi cannot send
	}
	return from.stem == want.stem || from.stem+"Ptr" == want.stem && (from.form != formInput || from.elem.primitive())
}

// coerce gives a value that can stand where a type is wanted, and means the same. want may be nil.
func coerce(v value, want *goType) value {
	if want == nil {
		return v
	}
	if v.nullable && v.required && !want.argument && (want.form == formSlice || want.form == formMap) {
		return present(v, want)
	}
	if assignable(v, want) {
		return v
	}
	if result := convertNatively(v, want); result.code != nil {
		return result
	}
	function := "As"
	if want.argument && !want.pointee().primitive() {
		function = "Arg"
	}
	result := helper(function, want, v.code)
	result.nullable, result.checked = v.nullable && want.nilable(), v.checked
	return result
}

// present gives a collection that must not be null.
func present(v value, want *goType) value {
	v.nullable = false
	if v.typ.form == formAny && want.elem.form == formAny && !want.set {
		return value{code: failing(call(map[form]string{formSlice: "tf.List", formMap: "tf.Map"}[want.form], v.code)), typ: want}
	}
	if v.typ.form == formNil {
		v = exactly(v, want)
	}
	if !v.checked {
		v.code = failing(call("tf.NotNull", v.code))
	}
	return coerce(v, want)
}

func dereference(pointer value) value {
	if pointer.nullable && !pointer.checked {
		return value{code: failing(call("tf.Value", pointer.code)), typ: pointer.typ.elem}
	}
	pointee := unary("*", pointer.code)
	pointee.fails = pointee.fails || pointer.nullable // it must stay within the test
	return value{code: pointee, typ: pointer.typ.elem}
}

// convertNatively converts without reflection, or gives no code where it cannot.
func convertNatively(v value, want *goType) value {
	from := v.typ
	switch {
	case want.form == formInput:
		return toInput(v, want)
	case want.form == formOutput:
		return toOutput(v, want)
	case from.form == formPointer && !want.nilable():
		return coerce(dereference(v), want)
	case want.form == formPointer && !from.nilable() && from.eventual() == want.elem.eventual():
		inner := exactly(coerce(v, want.elem), want.elem)
		if inner.shape == shapeComposite {
			return value{code: unary("&", inner.code), typ: want}
		}
		return value{code: call("new", inner.code), typ: want}
	case from.form == formInt && want.form == formFloat, from.form == formString && want.form == formEnum:
		return value{code: call(want.name, v.code), typ: want}
	case from.form == formFloat && want.form == formInt:
		return value{code: failing(call("tf.Int", v.code)), typ: intType}
	}
	return value{}
}

func toInput(v value, want *goType) value {
	from, held := v.typ, want.elem.pointee()
	if held.form == formAny {
		if !from.primitive() {
			return value{code: call("tf.Any", v.code), typ: anyOutput}
		}
		held = from
	}
	wrapped := func(stem string, c *code) value {
		return value{code: c, typ: &goType{form: formWrapped, name: stem, elem: held, stem: stem}}
	}
	switch stem := stemOf(held, false); {
	case want.stem == "" || from.eventual():
	case from.name == "pulumi.Archive" || from.name == "pulumi.Asset" && held.name == assetType.name:
		return wrapped(want.stem, v.code)
	case held.form == formEnum:
		if from.form == formString { // an enum is its own input
			return wrapped(stem, coerce(v, held).code)
		}
	case want.stem == "pulumi.IntPtr" && from.name == "*float64":
		return value{code: failing(call("tf.IntPtr", v.code)), typ: want, nullable: true}
	case held.primitive() && from.form == formPointer && want.elem.form == formPointer:
		return value{code: call(stem+"PtrFromPtr", coerce(v, want.elem).code), typ: want, nullable: true}
	case held.primitive() && (from.primitive() || from.form == formPointer && (v.required || v.checked || !v.nullable)):
		return wrapped(stem, call(stem, coerce(v, held).code))
	case from.form != held.form || held.elem == nil:
	case from.elem.form == formInput && from.elem.name == elementInput(want).name && !v.nullable:
		return wrapped(want.stem, call(want.stem, v.code))
	case stem == "" || v.nullable && !v.checked || !held.elem.primitive() || held.elem.form == formEnum:
	case from.elem.name == held.elem.name:
		return wrapped(stem, call(strings.Replace(stem, ".", ".To", 1), v.code))
	case from.elem.name == stemOf(held.elem, false)+"Output":
		return value{code: call(strings.Replace(stem, ".", ".To", 1)+"Output", v.code), typ: outputOf(held, stem)}
	}
	return value{}
}

// elementInput gives the input that is an element of an input of a list or a map.
func elementInput(collection *goType) *goType {
	elem := collection.elem.elem
	input := inputOf(elem, stemOf(elem, true))
	input.argument = collection.argument
	return input
}

func toOutput(v value, want *goType) value {
	if want.elem.form == formAny {
		return value{code: call("tf.Any", v.code), typ: anyOutput}
	}
	if want.stem == "" && assignable(v, want.elem) {
		return value{code: call("pulumix.Val", exactly(v, want.elem).code), typ: want}
	}
	input := inputOf(want.elem, want.stem)
	if !assignable(v, input) {
		v = toInput(v, input)
	}
	switch {
	case v.code == nil || v.nullable || want.stem == "":
		return value{}
	case v.typ.name == want.name:
		return v
	}
	return value{code: method(v.code, "To"+want.name[strings.IndexByte(want.name, '.')+1:]), typ: want}
}

// exactly gives a value that is assignable to a type as one that has that very type.
func exactly(v value, t *goType) value {
	switch {
	case v.typ.name == t.name && v.typ.form != formNil:
		return v
	case v.untyped && t.form == formFloat && v.shape == shapeConstant:
		v.code = constant(v.text + ".0")
	case t.form == formPointer || t.form == formHandle && t.name[0] == '*':
		v.code = call("("+t.name+")", v.code)
	default:
		v.code, v.untyped = call(t.name, v.code), false
	}
	v.typ = t
	return v
}

// instance names a generic function whose type argument is t, and leaves that out where Go infers it from the values.
func instance(function string, t *goType, values ...value) string {
	inferred := false
	for _, v := range values {
		switch {
		case v.typ.form == formNil, v.untyped && v.typ.name != t.name && t.form == formFloat:
		case v.typ.name == t.name:
			inferred = true
		default:
			return function + "[" + t.name + "]"
		}
	}
	if !inferred {
		return function + "[" + t.name + "]"
	}
	return function
}
