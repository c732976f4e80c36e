package golang

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
)

type form uint8

const (
	formAny form = iota
	formNil
	formString
	formBool
	formInt
	formFloat
	formEnum // an SDK's own type for some strings
	formPointer
	formSlice
	formMap
	formStruct
	formHandle // a resource, a component or an asset
	formOutput
	formInput   // an interface of Pulumi's
	formWrapped // a value that is such an input, but no output: pulumi.String, ec2.RouteArgs
)

// goType is a Go type. Two are the same if their names are.
type goType struct {
	form form
	name string
	// elem is what a pointer, a slice or a map holds, or the plain type that an output or an input resolves to.
	elem *goType
	// stem is the name of an input or an output without that last word. It is empty for those of pulumix.
	stem string
	// object is set for a struct that the program declares, and sdk for one of an SDK.
	object *object
	sdk    *plan.SDK
	set    bool
	// argument is set where the type is that of an SDK's argument, in whose collections a null stands for nothing.
	argument bool
}

// object is a struct that stands for one of the source's object types.
type object struct {
	fields []structField
	tuple  bool
	// declared is set once a file has the declaration.
	declared bool
}

type structField struct {
	// source is the attribute's name, and name the field's.
	source, name, tag string
	typ               *goType
}

func (o *object) field(source string) *structField {
	if i := slices.IndexFunc(o.fields, func(f structField) bool { return f.source == source }); i >= 0 {
		return &o.fields[i]
	}
	return nil
}

var (
	anyType    = &goType{form: formAny, name: "any"}
	nilType    = &goType{form: formNil, name: "any"}
	stringType = &goType{form: formString, name: "string"}
	boolType   = &goType{form: formBool, name: "bool"}
	intType    = &goType{form: formInt, name: "int"}
	floatType  = &goType{form: formFloat, name: "float64"}
	assetType  = &goType{form: formHandle, name: "pulumi.AssetOrArchive"}
	anyOutput  = &goType{form: formOutput, name: "pulumi.AnyOutput", elem: anyType, stem: "pulumi."}
	anyInput   = &goType{form: formInput, name: "pulumi.Input", elem: anyType, stem: "pulumi."}
	idOutput   = &goType{form: formOutput, name: "pulumi.IDOutput", elem: stringType, stem: "pulumi.String"}
)

func (t *goType) primitive() bool { return t.form >= formString && t.form <= formEnum }
func (t *goType) eventual() bool  { return t.form >= formOutput }

// nilable reports whether nil is a value of the type.
func (t *goType) nilable() bool {
	return !t.primitive() && t.form != formStruct && t.form != formOutput && t.form != formWrapped
}

// pointee gives what a pointer points to, and any other type as it is.
func (t *goType) pointee() *goType {
	if t.form == formPointer {
		return t.elem
	}
	return t
}

func sliceOf(elem *goType) *goType {
	return &goType{form: formSlice, name: "[]" + elem.name, elem: elem}
}

func setOf(elem *goType) *goType {
	return &goType{form: formSlice, name: "tf.Set[" + elem.name + "]", elem: elem, set: true}
}

func mapOf(elem *goType) *goType {
	return &goType{form: formMap, name: "map[string]" + elem.name, elem: elem}
}

// orNil gives a type that holds null as well.
func orNil(t *goType) *goType {
	switch {
	case t.nilable():
		return t
	case t.eventual() && (t.stem == "" || t.elem.sdk == nil): // an SDK has no input for the result of a look-up
		return inputOf(t.elem, t.stem)
	}
	return &goType{form: formPointer, name: "*" + t.name, elem: t, argument: t.argument}
}

// stemOf names the family of inputs and outputs that Pulumi has for a plain type, or gives "".
// An SDK has one for a struct of its own only in the forms that it uses, so those count only with native.
func stemOf(t *goType, native bool) string {
	suffix := ""
	for depth := 0; depth <= 2; depth, t = depth+1, t.elem {
		switch t.form {
		case formAny:
			return "pulumi." + suffix
		case formString, formBool, formInt, formFloat:
			return "pulumi." + strings.ToUpper(t.name[:1]) + t.name[1:] + suffix
		case formEnum:
			return t.name + suffix
		case formPointer:
			if depth > 0 {
				return ""
			}
			suffix = "Ptr"
		case formSlice:
			suffix = "Array" + suffix
		case formMap:
			suffix = "Map" + suffix
		default:
			if t.sdk != nil && (native || depth == 0 && t.sdk.Block == t.sdk.Type.Body) {
				return t.name + suffix
			}
			return ""
		}
	}
	return ""
}

// inOutput gives the type that an output of Pulumi's own holds a value in.
func inOutput(elem *goType, stem string) *goType {
	if elem.set && stem != "" {
		return sliceOf(elem.elem)
	}
	return elem
}

func outputOf(elem *goType, stem string) *goType {
	switch stem {
	case "":
		return &goType{form: formOutput, name: "pulumix.Output[" + elem.name + "]", elem: elem}
	case anyOutput.stem:
		return anyOutput
	}
	return &goType{form: formOutput, name: stem + "Output", elem: inOutput(elem, stem), stem: stem}
}

func inputOf(elem *goType, stem string) *goType {
	if stem == "" {
		return &goType{form: formInput, name: "pulumix.Input[" + elem.name + "]", elem: elem}
	}
	return &goType{form: formInput, name: stem + "Input", elem: inOutput(elem, stem), stem: stem}
}

// typeOf gives the Go type that holds the values of a type of the plan.
func (p *printer) typeOf(t *plan.Type) *goType { return p.translate(t, p.hint, false) }

// translate names new structs after hint. With tuples, it keeps the types of a tuple's elements, for a conversion.
func (p *printer) translate(t *plan.Type, hint string, tuples bool) *goType {
	if known := p.types[t]; known != nil && !tuples {
		return known
	}
	result := p.nonNull(t, hint, tuples)
	if t.Nullable {
		result = orNil(result)
	}
	if !tuples {
		p.types[t] = result
	}
	return result
}

func (p *printer) nonNull(t *plan.Type, hint string, tuples bool) *goType {
	switch t.Kind {
	case plan.String:
		return stringType
	case plan.Bool:
		return boolType
	case plan.Number:
		if t.Whole && !t.Extreme {
			return intType
		}
		return floatType
	case plan.List:
		if tuples && t.Tuple != nil {
			return p.tupleOf(t, hint)
		}
		return sliceOf(p.translate(t.Elem, hint+" item", tuples))
	case plan.Set:
		return setOf(p.translate(t.Elem, hint+" item", tuples))
	case plan.Map:
		return mapOf(p.translate(t.Elem, hint+" item", tuples))
	case plan.Object:
		if t.SDK != nil {
			return p.sdkObject(t.SDK)
		}
		return p.structOf(t.Fields, cmp.Or(t.Name, hint), tuples, false)
	case plan.Resource:
		return &goType{form: formHandle, name: "*" + p.qualified(t.SDK, t.SDK.Type.Module, t.SDK.Type.GoName), sdk: t.SDK}
	case plan.Component:
		return &goType{form: formHandle, name: "*" + p.componentOf(t.Module).name}
	case plan.Eventual:
		return p.eventualOf(t, hint, tuples)
	case plan.Asset:
		return assetType
	default:
		return anyType
	}
}

func (p *printer) eventualOf(t *plan.Type, hint string, tuples bool) *goType {
	elem := p.translate(t.Elem, hint, tuples)
	if holdsArguments(t.Elem) {
		elem = anyType
	}
	switch {
	case elem.form == formAny && (t.Maybe || t.Nullable):
		return anyType
	case t.Maybe:
		return inputOf(elem, stemOf(elem, false))
	}
	return outputOf(elem, stemOf(elem, false))
}

// holdsArguments reports whether a type is, or is a collection of, what an SDK takes.
func holdsArguments(t *plan.Type) bool {
	return t.SDK != nil && t.SDK.Args || t.Elem != nil && holdsArguments(t.Elem)
}

func (p *printer) tupleOf(t *plan.Type, hint string) *goType {
	fields := make([]plan.Field, len(t.Tuple))
	for i, element := range t.Tuple {
		fields[i] = plan.Field{Name: strconv.Itoa(i), Type: element}
	}
	return p.structOf(fields, hint+" tuple", true, true)
}

// structOf gives the one struct that has these fields, in any order.
func (p *printer) structOf(fields []plan.Field, hint string, tuples, tuple bool) *goType {
	declared := &object{tuple: tuple}
	taken, lines := map[string]bool{"Tuple": tuple}, []string{strconv.FormatBool(tuple)}
	for _, field := range fields {
		typ := p.translate(field.Type, hint+" "+field.Name, tuples)
		next := structField{source: field.Name, name: unique(exported(field.Name), taken), typ: typ, tag: tagOf(field, typ)}
		declared.fields, lines = append(declared.fields, next), append(lines, next.tag+typ.name)
	}
	slices.Sort(lines)
	key := strings.Join(lines, "\n")
	if p.structs[key] == nil {
		t := &goType{form: formStruct, name: unique(exported(hint), p.globals), object: declared}
		p.structs[key], p.structNames[t.name] = t, t
	}
	return p.structs[key]
}

func tagOf(field plan.Field, typ *goType) string {
	tag := "pulumi:" + strconv.Quote(field.Name)
	if typ.eventual() {
		typ = typ.elem
	}
	switch {
	case field.Default != nil:
		tag += " default:" + strconv.Quote(defaultText(field.Default, typ.pointee().primitive()))
	case field.Optional:
		tag += ` optional:"true"`
	}
	if strings.Contains(tag, "`") {
		return strconv.Quote(tag)
	}
	return "`" + tag + "`"
}

// exported spells a name of the source as one that Go exports.
func exported(source string) string { return plan.PascalCase(asciiWords(plan.Words(source))) }

// unexported spells words as the name of a variable.
func unexported(words []string) string { return plan.CamelCase(asciiWords(words)) }

// asciiWords leaves out the letters beyond ASCII, of which many have no upper case.
func asciiWords(words []string) []string {
	wide := func(r rune) bool { return r >= 0x80 }
	if !slices.ContainsFunc(words, func(word string) bool { return strings.ContainsFunc(word, wide) }) {
		return words
	}
	return plan.Words(strings.Join(strings.FieldsFunc(strings.Join(words, " "), wide), ""))
}

// unique numbers a name until it is not taken, and takes it.
func unique(base string, taken map[string]bool) string {
	chosen := base
	for number := 2; taken[chosen]; number++ {
		chosen = base + strconv.Itoa(number)
	}
	taken[chosen] = true
	return chosen
}
