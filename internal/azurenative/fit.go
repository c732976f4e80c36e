package azurenative

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"

	"github.com/stackferry/stackferry/internal/catalog"
	"github.com/stackferry/stackferry/internal/catalog/native"
	"github.com/stackferry/stackferry/ir"
)

// A fitter restates a request's body as the arguments of one member.
type fitter struct {
	owner string
	// at is the place of the property at hand.
	at ir.Range
	// scoped is set for a class that takes its scope, which a request may repeat among its properties.
	scoped bool
	// lenient lets an object whose keys are not known yet be taken apart, and checked, when the program runs.
	lenient  bool
	defaults []native.Default
	// properties counts those that are read when the program runs.
	properties int
	obstacle   *obstacle
}

func (f *fitter) option(m *native.Member, identity []*ir.Item, body *ir.Object) option {
	if body == nil {
		body = &ir.Object{}
	}
	fitted := f.object(body, m.Arguments, "")
	return option{member: m, identity: identity, body: fitted, obstacle: f.obstacle}
}

// refuse notes the first thing that does not fit. path is that of the property in the request.
func (f *fitter) refuse(what, path string) ir.Expr {
	if f.obstacle == nil {
		f.obstacle = &obstacle{f.at, fmt.Sprintf("%s %s %s", f.owner, what, strings.TrimPrefix(path, "."))}
	}
	return ir.Null()
}

func (f *fitter) object(e *ir.Object, shape *native.Shape, path string) *ir.Object {
	fitted := &ir.Object{Range: e.Range, Comments: e.Comments}
	f.gather(fitted, e, shape, nil, path)
	for _, slot := range shape.Slots {
		given := fitted.Get(slot.Name)
		if i := slices.IndexFunc(f.defaults, func(d native.Default) bool { return d.Shape == shape.Name && d.Property == slot.Pulumi }); i >= 0 {
			writeDefault(fitted, slot, &ir.Literal{Value: f.defaults[i].Value})
		} else if slot.InputRequired && (given == nil || isNull(given)) {
			f.refuse("requires", path+"."+slot.Pulumi)
		}
	}
	return fitted
}

func writeDefault(fitted *ir.Object, slot *native.Slot, value ir.Expr) {
	i := slices.IndexFunc(fitted.Items, func(item *ir.Item) bool { return item.Name == slot.Name })
	if i < 0 {
		fitted.Items = append(fitted.Items, &ir.Item{
			Node: ir.Node{Range: fitted.Range, Comments: &ir.Comments{Beside: "the default in the template's API version"}}, Name: slot.Name, Value: value,
		})
	} else if given := fitted.Items[i].Value; mayBeNull(given) {
		fitted.Items[i].Value = &ir.Conditional{Test: &ir.Binary{Op: ir.Equal, Left: given, Right: ir.Null()}, Then: value, Else: given}
	}
}

func mayBeNull(e ir.Expr) bool {
	if ref, ok := e.(*ir.Ref); ok {
		if input, ok := ref.Target.(*ir.Input); ok {
			return isNull(input.Default)
		}
	}
	_, isLiteral := e.(*ir.Literal)
	return !isLiteral || isNull(e)
}

func hasPrefix(path, prefix []string) bool {
	return len(path) >= len(prefix) && slices.EqualFunc(path[:len(prefix)], prefix, strings.EqualFold)
}

// gather adds an object's items to fitted. within leads to the object from the one that the shape stands for.
func (f *fitter) gather(fitted, e *ir.Object, shape *native.Shape, within []string, outer string) {
	defer func(at ir.Range) { f.at = at }(f.at)
	for _, item := range e.Items {
		f.at = cmp.Or(item.Range, f.at)
		at, path := append(slices.Clip(within), item.Name), outer+"."+item.Name
		i := slices.IndexFunc(shape.Slots, func(slot *native.Slot) bool { return hasPrefix(slot.Path, at) })
		switch {
		case item.Key != nil:
			f.refuse("cannot take the computed keys of", outer)
		case i < 0 && !saysNothing(item) && (!f.scoped || path != ".properties.scope"):
			f.refuse("has no place for", path)
		case i < 0:
		case len(shape.Slots[i].Path) == len(at):
			slot := shape.Slots[i]
			fitted.Items = slices.DeleteFunc(fitted.Items, func(earlier *ir.Item) bool { return earlier.Name == slot.Name })
			fitted.Items = append(fitted.Items, &ir.Item{Node: item.Node, Name: slot.Name, Value: f.slot(item.Value, slot, path)})
		default:
			first := len(fitted.Items)
			if inner, ok := inline(item.Value).(*ir.Object); ok {
				f.gather(fitted, inner, shape, at, path)
			} else if !isNull(item.Value) {
				fitted.Items = append(fitted.Items, f.merged(reading{root: item.Value}, shape, at, path)...)
			}
			if first < len(fitted.Items) && fitted.Items[first].Comments == nil {
				fitted.Items[first].Comments = item.Comments
			}
		}
	}
}

// saysNothing reports whether Azure reads a request the same without an item.
func saysNothing(item *ir.Item) bool {
	switch value := item.Value.(type) {
	case *ir.List:
		return len(value.Items) == 0
	case *ir.Object:
		return len(value.Items) == 0 && (item.Name == "tags" || item.Name == "properties")
	}
	return isNull(item.Value) || strings.EqualFold(item.Name, "provisioningState")
}

func (f *fitter) slot(e ir.Expr, slot *native.Slot, path string) ir.Expr {
	switch given, _ := ir.TextOf(e); {
	case isNull(e):
		return e
	case slot.Keys:
		return keysOf(e)
	case slot.Constant != "":
		if !strings.EqualFold(given, slot.Constant) {
			return f.refuse("always sends "+slot.Constant+" as", path)
		}
		return ir.Text(slot.Constant)
	case slot.Enum != "" && given != "": // Azure ignores letter case and spaces, and the SDK's types do not
		if i := slices.IndexFunc(slot.EnumValues, func(value string) bool { return spelling(value) == spelling(given) }); i >= 0 {
			return ir.Text(slot.EnumValues[i])
		}
		return f.refuse("does not take the value of", path)
	case slot.Nesting == catalog.NestNone:
		return f.data(e, slot.Type, slot.Int, path)
	}
	return f.objects(e, collections(slot), slot.Shape(), path)
}

func spelling(value string) string { return strings.ToLower(strings.ReplaceAll(value, " ", "")) }

func keysOf(e ir.Expr) ir.Expr {
	object, ok := inline(e).(*ir.Object)
	if !ok {
		return unlessNull(e, call("keys", e))
	}
	keys := &ir.List{Range: object.Range}
	for _, item := range object.Items {
		if keys.Items = append(keys.Items, item.Key); item.Key == nil {
			keys.Items[len(keys.Items)-1] = ir.Text(item.Name)
		}
	}
	return keys
}

// data checks a value that holds none of the SDK's objects. Azure is loose about types, and the SDK is not.
func (f *fitter) data(e ir.Expr, want cty.Type, whole bool, path string) ir.Expr {
	if want == cty.DynamicPseudoType {
		return e
	}
	values, _ := possibleValues(e)
	for _, value := range values {
		if !holds(want, whole, value) {
			if spelled, _ := ir.TextOf(e); want == cty.Bool && (strings.EqualFold(spelled, "true") || strings.EqualFold(spelled, "false")) {
				return &ir.Literal{Range: e.Where(), Value: cty.BoolVal(strings.EqualFold(spelled, "true"))}
			}
			return f.refuse("takes another type of value for", path)
		}
	}
	return e
}

// holds reports whether a value can be converted to a type, as far as that is plain to see.
func holds(want cty.Type, whole bool, e ir.Expr) bool {
	all := func(parts []ir.Expr) bool {
		return !slices.ContainsFunc(parts, func(part ir.Expr) bool { return !holds(want.ElementType(), whole, part) })
	}
	if want == cty.DynamicPseudoType {
		return true
	}
	switch e := e.(type) {
	case *ir.Literal:
		converted, err := convert.Convert(e.Value, want)
		return err == nil && (!whole || converted.IsNull() || converted.AsBigFloat().IsInt())
	case *ir.List:
		return want.IsListType() && all(e.Items)
	case *ir.Object:
		return want.IsMapType() && all(members(e))
	case *ir.Template:
		return want.IsPrimitiveType()
	case *ir.Ref:
		input, isInput := e.Target.(*ir.Input)
		// An empty text is how a template leaves out a number.
		return !isInput || input.Default == nil || holds(want, whole, input.Default)
	}
	return true
}

// objects fits a value that has a shape's objects within the given lists and maps.
func (f *fitter) objects(e ir.Expr, nesting []catalog.Nesting, shape *native.Shape, path string) ir.Expr {
	again := func(e ir.Expr) ir.Expr { return f.objects(e, nesting, shape, path) }
	inner := func(e ir.Expr) ir.Expr { return f.objects(e, nesting[1:], shape, path) }
	isList := len(nesting) > 0 && nesting[0] == catalog.NestList
	switch e := e.(type) {
	case *ir.Conditional:
		return &ir.Conditional{Range: e.Range, Test: e.Test, Then: again(e.Then), Else: again(e.Else)}
	case *ir.Literal, *ir.Template:
		if isNull(e) {
			return e
		}
	case *ir.List:
		if isList {
			return ir.RewriteWithin(e, inner)
		}
	case *ir.Object:
		if len(nesting) == 0 {
			return f.object(e, shape, path)
		} else if !isList {
			entries := *e
			entries.Items = nil
			for _, item := range e.Items {
				entries.Items = append(entries.Items, &ir.Item{Node: item.Node, Name: item.Name, Key: item.Key, Value: inner(item.Value)})
			}
			return &entries
		}
	case *ir.For:
		if len(nesting) > 0 && e.Kind == map[bool]ir.ForKind{true: ir.ForList, false: ir.ForMap}[isList] {
			loop := *e
			loop.Value = inner(e.Value)
			return &loop
		}
	default:
		if c, ok := e.(*ir.Call); ok && isList && c.Function.Name == "concat" && !c.Spread {
			return ir.RewriteWithin(c, again)
		} else if fitsAsItIs(e, nesting, shape) {
			return e
		} else if value := inline(e); value != e {
			return again(value)
		}
		return f.unknown(reading{root: e}, nesting, shape, path)
	}
	return f.refuse("takes another type of value for", path)
}

// fitsAsItIs reports whether every value that a variable may have is spelled as a shape without nested objects is.
func fitsAsItIs(e ir.Expr, nesting []catalog.Nesting, shape *native.Shape) bool {
	values, known := possibleValues(e)
	if !known || !isFlat(shape) {
		return false
	}
	return !slices.ContainsFunc(values, func(value ir.Expr) bool {
		switch value := value.(type) {
		case *ir.List:
			return len(nesting) != 1 || nesting[0] != catalog.NestList ||
				slices.ContainsFunc(value.Items, func(item ir.Expr) bool { return !fitsAsItIs(item, nil, shape) })
		case *ir.Object:
			trial := &fitter{}
			fitted := trial.object(value, shape, "")
			return len(nesting) > 0 || trial.obstacle != nil || !slices.EqualFunc(fitted.Items, value.Items, func(a, b *ir.Item) bool {
				return a.Name == b.Name && a.Value == b.Value
			})
		}
		return !isNull(value)
	})
}

func isFlat(shape *native.Shape) bool {
	return !slices.ContainsFunc(shape.Slots, func(slot *native.Slot) bool { return slot.Nesting != catalog.NestNone })
}

// inline gives the value of a variable, or of a property of one, and any other expression as it is.
func inline(e ir.Expr) ir.Expr {
	switch e := e.(type) {
	case *ir.Ref:
		if local, ok := e.Target.(*ir.Local); ok {
			return inline(local.Value)
		}
	case *ir.Attr:
		if object, ok := inline(e.Of).(*ir.Object); ok && object.Get(e.Name) != nil {
			return inline(object.Get(e.Name))
		}
	}
	return e
}
