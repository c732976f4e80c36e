package typescript

import (
	"cmp"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
)

// isAny reports whether TypeScript has the type as any.
func isAny(t *plan.Type) bool {
	return t.Kind == plan.Any || t.Kind == plan.Eventual && t.Maybe && t.Elem.Kind == plan.Any
}

func (p *printer) typeName(t *plan.Type) {
	switch {
	case isAny(t):
		p.Text("any")
	case t.Kind == plan.Nothing && t.Nullable:
		p.Text("undefined")
	case t.Nullable:
		p.presentType(t)
		p.Text(" | undefined")
	default:
		p.presentType(t)
	}
}

func (p *printer) presentType(t *plan.Type) {
	generic := func(opening string) {
		p.Text(opening)
		p.typeName(t.Elem)
		p.Text(">")
	}
	switch t.Kind {
	case plan.Any:
		p.Text("any")
	case plan.Nothing:
		p.Text("never")
	case plan.String:
		p.Text(cmp.Or(p.enum, "string"))
	case plan.Number:
		p.Text("number")
	case plan.Bool:
		p.Text("boolean")
	case plan.Asset:
		p.Text("pulumi.asset.Asset | pulumi.asset.Archive")
	case plan.List, plan.Set:
		if t.Elem.Nullable && !isAny(t.Elem) {
			generic("Array<")
		} else {
			p.typeName(t.Elem)
			p.Text("[]")
		}
	case plan.Map:
		generic("Record<string, ")
	case plan.Eventual:
		generic(map[bool]string{true: "pulumi.Input<", false: "pulumi.Output<"}[t.Maybe])
	case plan.Component:
		p.Text(p.class(t.Module))
	case plan.Resource:
		p.Text(p.qualified(t.SDK, "", t.SDK.Type.Member))
	case plan.Object:
		p.objectType(t)
	}
}

func (p *printer) class(module *plan.Module) string {
	p.components[module] = true
	return p.classes[module]
}

// qualified names a member of a type's namespace in an SDK. within picks the namespaces of its nested types.
func (p *printer) qualified(sdk *plan.SDK, within, member string) string {
	p.sdks[sdk.Package] = true
	name, module := importName(sdk.Package)+within, sdk.Type.Module
	if within != "" {
		module = sdk.Block.Module
	}
	for _, namespace := range module {
		name += "." + namespace
	}
	return name + "." + member
}

func (p *printer) objectType(t *plan.Type) {
	switch sdk := t.SDK; {
	case sdk == nil:
		p.Open()
		p.Text("{")
		p.Indent()
		for i, field := range t.Fields {
			p.Soft(" ")
			p.member(propertyKey(field.Name), field.Type, field.Type.Nullable || isAny(field.Type))
			if i < len(t.Fields)-1 {
				p.Text(";")
			} else {
				p.IfBroken(";")
			}
		}
		p.Dedent()
		p.Soft(" ")
		p.Text("}")
		p.Close()
	case sdk.Block == sdk.Type.Body:
		p.Text(p.qualified(sdk, "", strings.ToUpper(sdk.Type.Member[:1])+sdk.Type.Member[1:]+"Result"))
	case !sdk.Args:
		p.Text(p.qualified(sdk, ".types.output", sdk.Block.Name))
	case sdk.Lookup || sdk.Package.Name == "command":
		p.Text(p.qualified(sdk, ".types.input", sdk.Block.Name+"Args"))
	default:
		p.Text(p.qualified(sdk, ".types.input", sdk.Block.Name))
	}
}

func (p *printer) member(key string, t *plan.Type, optional bool) {
	switch {
	case !optional:
		p.Text(key, ": ")
		p.typeName(t)
	case isAny(t) || t.Kind == plan.Nothing:
		p.Text(key, "?: ")
		p.typeName(t)
	default:
		p.Text(key, "?: ")
		p.presentType(t)
	}
}

// assignable reports whether TypeScript takes a value of one type where the other is declared.
func assignable(from, to *plan.Type) bool { return relation{}.assignable(from, to) }

type relation struct{ ignoresNull bool }

func (r relation) assignable(from, to *plan.Type) bool {
	switch {
	case from == to || isAny(from) || isAny(to):
		return true
	case from.Nullable && !r.ignoresNull && !to.Nullable && (to.Kind != plan.Eventual || !to.Maybe || !to.Elem.Nullable):
		return false
	case from.Kind == plan.Nothing:
		return true
	case to.Kind == plan.Eventual && from.Kind == plan.Eventual:
		return (to.Maybe || !from.Maybe) && r.assignable(from.Elem, to.Elem)
	case to.Kind == plan.Eventual:
		return to.Maybe && r.assignable(present(from), to.Elem)
	case to.Sequence():
		return from.Sequence() && r.assignable(from.Elem, to.Elem)
	case from.SDK != nil || to.SDK != nil || from.Module != to.Module:
		return plan.SameSDK(from.SDK, to.SDK) && from.Module == to.Module
	case to.Kind == plan.Map && from.Kind == plan.Object:
		return !slices.ContainsFunc(from.Fields, func(f plan.Field) bool { return !r.assignable(f.Type, to.Elem) })
	case to.Kind == plan.Object && from.Kind == plan.Object:
		return !slices.ContainsFunc(to.Fields, func(f plan.Field) bool {
			given := from.Field(f.Name)
			return given == nil && !f.Type.Nullable || given != nil && !r.assignable(given.Type, f.Type)
		})
	}
	return from.Kind == to.Kind && (to.Elem == nil || r.assignable(from.Elem, to.Elem))
}

func present(t *plan.Type) *plan.Type {
	if !t.Nullable || t.Kind == plan.Any {
		return t
	}
	changed := *t
	changed.Nullable = false
	return &changed
}

// alike reports whether code that is written for one type also compiles for the other: they differ at most in nulls and inputs.
func alike(from, to *plan.Type) bool {
	if to.Kind == plan.Eventual && from.Kind != plan.Eventual && !isAny(to) {
		to = to.Elem
	}
	switch {
	case isAny(from) || isAny(to):
		return isAny(from) == isAny(to)
	case from.Kind != to.Kind && (!from.Sequence() || !to.Sequence()), len(from.Fields) != len(to.Fields):
		return false
	case from.Elem != nil:
		return alike(from.Elem, to.Elem)
	}
	return !slices.ContainsFunc(from.Fields, func(f plan.Field) bool { return to.Field(f.Name) == nil || !alike(f.Type, to.Field(f.Name).Type) })
}

// infers reports whether TypeScript gives an expression its planned type, or one that serves as well, with no declared type to go by.
func infers(e plan.Expr) bool {
	t := e.Type()
	switch e := e.(type) {
	case *plan.Literal:
		return !e.Value.IsNull()
	case *plan.ListOf:
		return takesArgs(t) || len(e.Items) > 0 && t.Elem.Kind != plan.Any && allInfer(e.Items)
	case *plan.ObjectOf:
		return takesArgs(t) || t.Kind == plan.Object && len(e.Entries) == len(t.Fields) && allInfer(e.Entries)
	case *plan.Cond:
		return eitherInfers(e.Then, e.Else)
	case *plan.Default:
		return eitherInfers(e.Value, e.Fallback)
	case *plan.Try:
		return isAny(t) || slices.IndexFunc(e.Args, func(arg plan.Expr) bool { return !infers(arg) && !isNull(arg) }) < 0 || !isChained(e)
	case *plan.Cast:
		from := e.Value.Type()
		return takesArgs(t) || !(relation{}).assignable(from, t) || alike(from, t) && infers(e.Value)
	case *plan.Call:
		return e.Name != plan.HelperFail && (e.Name != plan.HelperGap || isAny(t))
	}
	return true
}

// takesArgs reports whether a type is made of an SDK's arguments, which always stand where the SDK declares them.
func takesArgs(t *plan.Type) bool {
	return t.SDK != nil && t.SDK.Args || t.Module != nil && t.Kind == plan.Object || t.Elem != nil && takesArgs(t.Elem)
}

func allInfer(entries []plan.Entry) bool {
	return !slices.ContainsFunc(entries, func(e plan.Entry) bool { return !infers(e.Value) })
}

// eitherInfers reports whether the union of two branches' types is their planned type.
func eitherInfers(a, b plan.Expr) bool {
	yields := func(e plan.Expr) bool {
		list, isList := plan.Uncast(e).(*plan.ListOf)
		call, isCall := e.(*plan.Call)
		return isNull(e) || isList && len(list.Items) == 0 || isCall && call.Name == plan.HelperFail
	}
	if isAny(a.Type()) {
		return infers(a) || infers(b)
	}
	return takesArgs(a.Type()) || infers(a) && (yields(b) || infers(b)) || yields(a) && infers(b)
}

// hasLiteralType reports whether TypeScript may know exactly which strings or numbers an expression gives.
func hasLiteralType(e plan.Expr) bool {
	switch e := plan.Uncast(e).(type) {
	case *plan.Literal, *plan.Text, *plan.Read, *plan.Unary:
		return true
	case *plan.Cond:
		return hasLiteralType(e.Then) && hasLiteralType(e.Else)
	}
	return false
}

func isNull(e plan.Expr) bool {
	literal, ok := plan.Uncast(e).(*plan.Literal)
	return ok && literal.Value.IsNull()
}

// descriptor writes the helpers' description of a type, which converts to it at run time.
func (p *printer) descriptor(t *plan.Type) {
	null := t.Nullable
	if t.Kind == plan.Eventual {
		t, null = t.Elem, null || t.Elem.Nullable
	}
	p.optionalDescriptor(t, null && t.Kind != plan.Any, nil)
}

func (p *printer) optionalDescriptor(t *plan.Type, optional bool, fallback plan.Expr) {
	p.Text(p.helper("types"), ".")
	if t.Kind == plan.Eventual {
		t = t.Elem
	}
	switch {
	case optional:
		p.Text("optional(")
		p.optionalDescriptor(t, false, nil)
		if fallback != nil {
			p.Text(", ")
			p.value(fallback)
		}
		p.Text(")")
	case t.Tuple != nil:
		p.Text("tuple")
		p.bracketed("(", ")", len(t.Tuple), func(i int) { p.descriptor(t.Tuple[i]) })
	case t.Kind == plan.Object:
		p.Text("object(")
		p.bracketed("{", "}", len(t.Fields), func(i int) {
			field := t.Fields[i]
			p.Text(propertyKey(field.Name), ": ")
			if field.Optional {
				p.optionalDescriptor(field.Type, true, field.Default)
			} else {
				p.descriptor(field.Type)
			}
		})
		p.Text(")")
	case t.Kind != plan.Any && t.Elem != nil:
		p.Text(map[plan.Kind]string{plan.List: "list(", plan.Set: "set(", plan.Map: "map("}[t.Kind])
		p.descriptor(t.Elem)
		p.Text(")")
	case t.Primitive():
		p.Text(map[plan.Kind]string{plan.String: "string", plan.Number: "number", plan.Bool: "bool"}[t.Kind])
	default:
		p.Text("any")
	}
}
