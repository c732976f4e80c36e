package azurenative

import (
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/catalog"
	"github.com/stackferry/stackferry/internal/catalog/native"
	"github.com/stackferry/stackferry/ir"
)

// outputAttribute is the attribute of an ARM resource that holds Azure's response.
const outputAttribute = "output"

// clientProperties are those of the client's configuration that stand for context values.
var clientProperties = map[ir.ContextKind]string{ir.SubscriptionID: "subscriptionId", ir.TenantID: "tenantId", ir.DeployerID: "objectId"}

// A step reads a property by its name, or an element by its key.
type step struct {
	name string
	key  ir.Expr
}

func (s step) from(of ir.Expr) ir.Expr {
	if s.key != nil {
		return index(of, s.key)
	}
	return attr(of, s.name)
}

// A reader finds and rewrites what one declaration reads of resources.
type reader struct {
	*translator
	// elements are the symbols that stand for each instance of a resource in turn.
	elements map[*ir.Symbol]*target
}

func (r *reader) targetOf(e ir.Expr) *target {
	if ref, ok := e.(*ir.Ref); ok {
		resource, _ := ref.Target.(*ir.Resource)
		return r.targets[resource]
	}
	return nil
}

// instanceOf tells which resource an expression is one instance of, if any.
func (r *reader) instanceOf(e ir.Expr) *target {
	switch e := e.(type) {
	case *ir.Index:
		return r.targetOf(e.Of)
	case *ir.SymbolRef:
		return r.elements[e.Symbol]
	}
	return r.targetOf(e)
}

// hostOf gives the place of the resource whose id an expression is, if there is just one.
func (r *reader) hostOf(id ir.Expr) *place {
	if read, ok := id.(*ir.Attr); ok {
		if host := r.instanceOf(read.Of); host != nil && !host.Repeated() && len(host.names) > 0 && host.place.Scope == nil {
			return &host.place
		}
	}
	return nil
}

// response takes apart a read of a resource's response. The instance is nil for any other expression.
func (r *reader) response(e ir.Expr) (instance ir.Expr, path []step) {
	for {
		switch part := e.(type) {
		case *ir.Attr:
			if part.Name == outputAttribute && r.instanceOf(part.Of) != nil {
				slices.Reverse(path)
				return part.Of, path
			}
			e, path = part.Of, append(path, step{name: part.Name})
		case *ir.Index:
			name, _ := ir.TextOf(part.Key)
			e, path = part.Of, append(path, step{name, part.Key})
		default:
			return nil, nil
		}
	}
}

// bind notes the symbol of a loop over the instances of a resource, which it returns.
func (r *reader) bind(e ir.Expr) *target {
	var over ir.Expr
	var element *ir.Symbol
	switch e := e.(type) {
	case *ir.For:
		over, element = e.Collection, e.ValueSymbol
	case *ir.Splat:
		over, element = e.Of, e.Element
	}
	if values, ok := over.(*ir.Call); ok && values.Function.Name == "values" {
		over = values.Args[0]
	}
	found := r.targetOf(over)
	if found != nil {
		if r.elements == nil {
			r.elements = map[*ir.Symbol]*target{}
		}
		r.elements[element] = found
	}
	return found
}

// collect notes the paths that are read of each resource.
func (r *reader) collect(e ir.Expr) bool {
	r.bind(e)
	instance, path := r.response(e)
	if instance == nil {
		return true
	}
	of := r.instanceOf(instance)
	of.reads = append(of.reads, path)
	ir.Walk(instance, r.collect)
	for _, s := range path {
		ir.Walk(s.key, r.collect)
	}
	return false
}

func (r *reader) rewrite(e ir.Expr) ir.Expr {
	if context, ok := e.(*ir.Context); ok {
		if property := clientProperties[context.Kind]; property != "" {
			return attr(r.clientConfig(context.Range), property)
		}
	}
	if over := r.bind(e); over != nil && over.view != nil {
		r.targets[over.view.Resource] = over.view
		return ir.Rewrite(viewed(e, over), r.rewrite)
	}
	if of := r.targetOf(e); of != nil && of.member == nil {
		return fail(of.Range, of.Name+" was not converted")
	}
	instance, path := r.response(e)
	if instance == nil {
		return nil
	}
	of := r.instanceOf(instance)
	for i, s := range path {
		path[i].key = ir.Rewrite(s.key, r.rewrite)
	}
	if instance = ir.Rewrite(instance, r.rewrite); of.member == nil {
		return instance
	}
	if read := of.read(instance, path); read != nil {
		return read
	}
	if of.view != nil {
		if read := of.view.read(viewed(instance, of), path); read != nil {
			return read
		}
	}
	return r.gap(e.Where(), "azure-native does not give this part of "+of.armType, byHand)
}

// viewed gives an instance, or a loop over all, with the resource's view in its place.
func viewed(e ir.Expr, r *target) ir.Expr {
	return ir.Rewrite(e, func(e ir.Expr) ir.Expr {
		if ref, ok := e.(*ir.Ref); ok && ref.Target == r.Resource {
			return &ir.Ref{Range: ref.Range, Target: r.view.Resource}
		}
		return nil
	})
}

// read gives a part of a response from the results of an instance, or nil if they lack it.
func (r *target) read(instance ir.Expr, path []step) ir.Expr {
	isGeneric := r.member.APIVersion == ""
	if len(path) == 0 && isGeneric {
		return r.wholeResponse(instance)
	}
	if len(path) > 0 && r.member.FormerKey(path[0].name) >= 0 {
		path = append([]step{{name: "keys"}, {key: ir.Number(r.member.FormerKey(path[0].name))}, {name: "value"}}, path[1:]...)
	}
	read := follow(instance, r.member.Results, path, isGeneric || r.isGroup() || r.Action != "")
	if read != nil && r.Action != "" {
		return call("sensitive", read)
	}
	return read
}

// wholeResponse gives what reference() does when it is asked for the full resource, less the state of the deployment.
func (r *target) wholeResponse(instance ir.Expr) ir.Expr {
	whole := &ir.Object{Range: instance.Where(), Items: []*ir.Item{{Name: "apiVersion", Value: ir.Text(r.apiVersion)}}}
	for _, name := range []string{"location", "sku", "tags", "kind", "plan", "identity", "properties"} {
		whole.Items = append(whole.Items, &ir.Item{Name: name, Value: attr(instance, name)})
	}
	return whole
}

// follow reads a path of the REST API from an object of the SDK. It gives nil where the shape lacks the path, and
// where that ends at an object, unless whole is set and the SDK spells the object as the API does.
func follow(of ir.Expr, shape *native.Shape, path []step, whole bool) ir.Expr {
	if len(path) == 0 {
		if whole && spelledAlike(shape) {
			return of
		}
		return nil
	}
	i := slices.IndexFunc(shape.Slots, func(slot *native.Slot) bool {
		return len(slot.Path) <= len(path) && slices.EqualFunc(slot.Path, path[:len(slot.Path)], func(key string, s step) bool {
			return strings.EqualFold(key, s.name)
		})
	})
	if i < 0 || shape.Slots[i].Keys {
		return nil
	}
	slot := shape.Slots[i]
	of, path = attr(of, slot.Name), path[len(slot.Path):]
	elements := len(path)
	if slot.Nesting != catalog.NestNone {
		elements = min(elements, len(collections(slot)))
	}
	for _, s := range path[:elements] {
		of = s.from(of)
	}
	if slot.Nesting == catalog.NestNone {
		return of
	}
	return follow(of, slot.Shape(), path[elements:], whole)
}

func spelledAlike(shape *native.Shape) bool {
	return !slices.ContainsFunc(shape.Slots, func(slot *native.Slot) bool {
		return !slices.Equal(slot.Path, []string{slot.Name}) || slot.Shape() != nil && !spelledAlike(slot.Shape())
	})
}

// collections lists the lists and maps between a slot and its objects.
func collections(slot *native.Slot) []catalog.Nesting {
	if slot.Nesting == catalog.NestSingle {
		return nil
	}
	return append([]catalog.Nesting{slot.Nesting}, slot.Inner...)
}
