package golang

import (
	"path"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
	"github.com/stackferry/stackferry/internal/catalog"
)

// qualified spells a member of an SDK. Its package gets an alias where its own name is taken.
func (p *printer) qualified(sdk *plan.SDK, module []string, member string) string {
	importPath := sdk.Package.GoImport(module)
	alias, known := p.aliases[importPath]
	if !known {
		alias = path.Base(importPath)
		if sdk.Package.GoSplit { // the path ends in a major version
			alias = strings.ReplaceAll(path.Base(path.Dir(importPath)), "-", "")
		}
		for p.globals[alias] || p.variables[alias] {
			alias = unexported(plan.Words(sdk.Package.Name)) + alias
		}
		p.aliases[importPath], p.imports[alias], p.globals[alias] = alias, importPath, true
	}
	return alias + "." + member
}

// sdkStruct gives the plain struct of a nested type, or of what a function takes or returns.
func (p *printer) sdkStruct(sdk *plan.SDK) *goType {
	switch {
	case sdk.Block != sdk.Type.Body:
		return &goType{form: formStruct, name: p.qualified(sdk, sdk.Block.Module, sdk.Block.GoName), sdk: sdk}
	case sdk.Args:
		return &goType{form: formStruct, name: p.qualified(sdk, sdk.Type.Module, sdk.Type.GoName+"Args"), sdk: sdk}
	}
	return &goType{form: formStruct, name: p.qualified(sdk, sdk.Type.Module, sdk.Type.GoName+"Result"), sdk: sdk}
}

// sdkObject gives the type of an SDK's object. What an SDK takes is held as an input, since outputs may stand in it.
func (p *printer) sdkObject(sdk *plan.SDK) *goType {
	t := p.sdkStruct(sdk)
	if sdk.Args {
		t = inputOf(t, t.name)
		t.argument = true
	}
	return t
}

// plainField gives the type that a field has in the SDK's plain structs, and that its inputs and outputs resolve to.
func (p *printer) plainField(sdk *plan.SDK, field *catalog.Field) *goType {
	var t *goType
	switch {
	case field.Asset == catalog.FileArchive:
		return &goType{form: formHandle, name: "pulumi.Archive"}
	case field.Asset == catalog.FileAsset:
		return assetType
	case field.SDKType != cty.NilType:
		t = p.attributeType(field.SDKType, field, sdk)
	case field.Nesting == catalog.NestNone && field.Single:
		t = p.attributeType(field.Type.ElementType(), field, sdk)
	case field.Nesting == catalog.NestNone:
		t = p.attributeType(field.Type, field, sdk)
	default:
		nested := *sdk
		nested.Block = field.Nested()
		t = p.sdkStruct(&nested)
		for _, nesting := range slices.Backward(append([]catalog.Nesting{field.Nesting}, field.Inner...)) {
			if nesting == catalog.NestMap {
				t = mapOf(t)
			} else if nesting != catalog.NestSingle && !field.Single {
				t = sliceOf(t)
			}
		}
	}
	if sdk.Args && field.GoInputOptional || !sdk.Args && field.GoOutputOptional {
		t = orNil(t)
	}
	return t
}

func (p *printer) attributeType(t cty.Type, field *catalog.Field, sdk *plan.SDK) *goType {
	switch {
	case t.IsListType() || t.IsSetType():
		return sliceOf(p.attributeType(t.ElementType(), field, sdk))
	case t.IsMapType():
		return mapOf(p.attributeType(t.ElementType(), field, sdk))
	case field.Union && (sdk.Args || sdk.Block != sdk.Type.Body):
	case field.Enum != "":
		names := strings.Split(field.Enum, ".")
		return &goType{form: formEnum, name: p.qualified(sdk, names[:len(names)-1], names[len(names)-1])}
	case t == cty.String:
		return stringType
	case t == cty.Bool:
		return boolType
	case t == cty.Number && field.Int:
		return intType
	case t == cty.Number:
		return floatType
	}
	return anyType
}

// asArgument marks a type as that of an SDK's argument.
func asArgument(t *goType) *goType {
	marked := *t
	if marked.argument = true; t.form == formSlice || t.form == formMap {
		marked.elem = asArgument(t.elem)
	}
	return &marked
}

// sdkArguments builds what an SDK takes: its plain struct where that is wanted, and otherwise its struct of inputs.
func (p *printer) sdkArguments(e *plan.ObjectOf, want *goType) value {
	t := p.sdkStruct(e.T.SDK)
	if want != nil && want.pointee().name == t.name {
		return value{code: p.sdkFields(e, t.name, false), typ: t}
	}
	v := value{code: p.sdkFields(e, t.name+"Args", true), typ: &goType{form: formWrapped, name: t.name + "Args", elem: t, stem: t.name}}
	if want != nil && want.stem == t.name+"Ptr" {
		v.code, v.typ.name = unary("&", v.code), "*"+v.typ.name
	}
	return v
}

func (p *printer) sdkFields(e *plan.ObjectOf, typeName string, inputs bool) *code {
	items := make([]item, 0, len(e.Entries))
	for _, entry := range e.Entries {
		want := p.plainField(e.T.SDK, entry.Property)
		switch {
		case !inputs:
		case want.form == formHandle:
			want = inputOf(want, want.name)
		case e.T.SDK.Lookup && want.form == formMap && p.holdsNull(entry.Value): // a look-up would send a null entry as ""
			want = outputOf(want, stemOf(want, true))
		default:
			want = inputOf(want, stemOf(want, true))
		}
		// A resource's constructor refuses nil for what it requires.
		checked := !e.T.SDK.Lookup && e.T.SDK.Block == e.T.SDK.Type.Body && entry.Property.InputRequired && !p.neverNull(withoutOutput(entry.Value))
		if !checked && isNullLiteral(entry.Value) && (entry.Comments == nil || !want.nilable()) {
			continue
		}
		v := p.about(entry.Property.Pulumi, func() value { return p.value(entry.Value, asArgument(want)) })
		if checked && v.typ.nilable() {
			if v.shape == shapeCall && strings.HasPrefix(v.head.text, "tf.Arg[") { // Required does as much
				v.code = v.items[0].value
			}
			v = helper("Required", want, v.code)
		}
		items = append(items, itemOf(entry, name(entry.Property.GoName()), v.code))
	}
	literal := composite(typeName, items)
	if len(items) > 1 {
		literal.width = endless
	}
	return literal
}

// withoutOutput gives the value that an expression only makes an output of, or else the expression.
func withoutOutput(e plan.Expr) plan.Expr {
	if wrapper, ok := plan.Uncast(e).(*plan.Call); ok && wrapper.Name == plan.HelperOutput {
		return wrapper.Args[0]
	}
	return e
}

// property reads an attribute of a resource, of an SDK's struct, or of the SDK's output of one.
func (p *printer) property(e *plan.Get) value {
	of := p.holder(e.Of, func(t *goType) bool {
		t = t.pointee()
		return t.sdk != nil || t.form == formOutput && t.stem != "" && t.elem.sdk != nil
	})
	outer := of.typ.pointee()
	holder := outer
	if holder.eventual() {
		holder = holder.elem.pointee()
	}
	t, field := p.plainField(holder.sdk, e.Property), e.Property.GoName()
	switch output := outputOf(t, stemOf(t, true)); {
	case of.typ.form == formHandle && e.Property.Pulumi == "id":
		return selected(of, method(of.code, "ID"), idOutput)
	case of.typ.form == formHandle:
		return selected(of, member(of.code, field), output)
	case outer.form == formOutput && outer.stem != "":
		return selected(of, method(of.code, field), output)
	case outer.eventual():
		getter := &statement{parts: []any{"return ", member(name("value"), field)}}
		return helper("Apply", output, of.code, function("func(value "+holder.name+") "+t.name, []*statement{getter}))
	}
	return selected(of, member(of.code, field), t)
}
