package lower

import (
	"fmt"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
	"github.com/stackferry/stackferry/internal/catalog"
	"github.com/stackferry/stackferry/ir"
)

// A raw value is one as the program holds it, which may not be the form that Terraform has it in.
type raw struct {
	value
	// single is set where a value or null stands for a list of one element or none.
	single bool
	// property is the SDK's property that the value was read from, or nil.
	property *catalog.Field
}

// natural gives a raw value Terraform's form. want, which may be nil, is what it will be converted to.
func (s *scope) natural(r raw, want *plan.Type) value {
	v, field := r.value, r.property
	switch {
	case r.single && r.property == nil:
		return v.with(listOfSingle(v.Expr))
	case r.single:
		v = s.top(v)
		return v.with(listOfSingle(v.Expr))
	case field == nil:
	case field.SDKType != cty.NilType:
		return s.convert(v, declaredType(field.Type, "", nil))
	case field.IsBlock && field.OutputOptional && resolved(v.Type()).Sequence():
		v = s.top(v)
		return v.with(orElseAs(nonNull(v.Type()), v.Expr, listWith(nothingType)))
	case field.Nesting == catalog.NestNone && field.Type.IsSetType() && (want == nil || want.Name != unordered):
		// An SDK has a set as a list, in an order of its own.
		v = s.top(v)
		return v.with(setOf(v.Expr))
	}
	return v
}

func listOfSingle(e plan.Expr) plan.Expr {
	elem := nonNull(e.Type())
	return moving(plan.HelperToList, listOf(elem), elem, cast(e, nullable(elem)))
}

func (s *scope) access(e ir.Expr) raw {
	switch e := e.(type) {
	case *ir.Ref:
		r := s.reference(e)
		r.value = s.reuse(s.enter(r.value))
		return r
	case *ir.SymbolRef:
		return raw{value: s.reuse(s.enter(s.bound[e.Symbol]))}
	case *ir.Context:
		return raw{value: s.enter(s.context(e))}
	case *ir.Attr:
		return s.member(e.Of, e.Name, e.Range)
	case *ir.Index:
		return s.element(e)
	}
	return raw{value: s.expr(e)}
}

func (s *scope) member(of ir.Expr, name string, at ir.Range) raw {
	outer := s.at
	defer func() { s.at = outer }()
	s.at = at
	// Of a resource that is sure to exist, a region needs only the one attribute.
	if ref, ok := of.(*ir.Ref); ok && s.region != nil {
		if r := s.reference(ref); !r.single && isForeign(resolved(r.Type())) {
			region := s.region
			s.region = nil
			part := s.rawAttribute(r.value, name)
			s.region = region
			part.value = s.enter(part.value)
			return part
		}
	}
	part := s.rawAttribute(s.expr(of), name)
	part.value = s.reuse(part.value)
	return part
}

func (s *scope) element(e *ir.Index) raw {
	key := s.checked(s.knownAs(e.Key, nil))
	of := s.access(e.Of)
	if name, ok := stringOf(key.Expr); ok && !of.single && !resolved(of.Type()).Sequence() {
		part := s.rawAttribute(s.natural(of, nil), name)
		if of.instance != nil && of.instance.key == nil && of.instance.resource.Repeated() {
			part.instance = of.instance.at(key.Expr)
		}
		return part
	}
	var result value
	if position, ok := literalOf(key.Expr); ok && of.single && position.Type() == cty.Number && position.AsBigFloat().Sign() == 0 {
		result = of.value
		if of.property != nil {
			result = s.top(result)
		}
		result = result.with(&plan.NotNull{Typed: typed(nonNull(result.Type())), Value: result.Expr})
	} else {
		result = s.index(s.natural(of, nil), key)
	}
	if of.instance != nil && len(key.pending) == 0 {
		result.instance = of.instance.at(key.Expr)
	}
	return raw{value: s.reuse(result)}
}

// index reads an element by a key that is plain and not null.
func (s *scope) index(of, key value) value {
	of = s.top(of)
	if !of.Type().Sequence() && of.Type().Kind != plan.Any {
		of = s.asMap(of)
	}
	switch t := of.Type(); {
	case stops(of.Expr):
		return of
	case t.Sequence():
		key = s.checked(s.convert(key, numberType))
	case t.Kind == plan.Map:
		key = s.checked(s.convert(key, stringType))
	case t.Kind != plan.Any:
		return of.with(failure(s.place() + ": this value has no elements"))
	}
	return of.with(&plan.Index{Typed: typed(elementType(of.Type())), Of: present(of.Expr), Key: key.Expr}, key)
}

// asMap gives an object of any kind as a map. It leaves other values as they are.
func (s *scope) asMap(v value) value {
	v = s.top(v)
	if isForeign(v.Type()) {
		v = v.with(unlessNull(v.Expr, s.asData))
	}
	if t := v.Type(); t.Kind == plan.Object {
		return v.with(s.conform(plain(v.Expr), withNull(mapOf(elementType(t)), t.Nullable)))
	}
	return v
}

// attribute reads an attribute, in Terraform's form.
func (s *scope) attribute(of value, name string) value {
	return s.natural(s.rawAttribute(of, name), nil)
}

func (s *scope) rawAttribute(of value, name string) raw {
	if stops(of.Expr) {
		return raw{value: of}
	}
	// An output of a look-up's result has the result's attributes as outputs.
	if t := of.Type(); t.Kind == plan.Eventual && !t.Maybe && t.Elem.Kind == plan.Object && t.Elem.SDK != nil && !t.Elem.Nullable {
		return s.readProperty(of, t.Elem.SDK, name)
	}
	source := of.instance
	of = s.top(of)
	of.instance = source
	get := func(t *plan.Type, member plan.Member) value {
		return of.with(&plan.Get{Typed: typed(t), Of: present(of.Expr), Member: member})
	}
	switch t := of.Type(); {
	case t.SDK != nil:
		return s.readProperty(of, t.SDK, name)
	case t.Kind == plan.Component:
		if port := portNamed(t.Module.Outputs, name); port != nil {
			return raw{value: get(port.Type, plan.Member{Name: name, Port: port})}
		}
	case t.Kind == plan.Object:
		if field := t.Field(name); field != nil {
			return raw{value: get(field.Type, plan.Member{Name: name}), property: field.Mirrors, single: field.Mirrors != nil && field.Mirrors.Single}
		}
		if t.Partial && s.region != nil {
			s.region.needsAll = true
		}
	case t.Kind == plan.Any, t.Kind == plan.Map && t.Elem != nothingType:
		return raw{value: of.with(&plan.Index{Typed: typed(memberType(t, name)), Of: present(of.Expr), Key: text(name)})}
	}
	return raw{value: of.with(failure(fmt.Sprintf("%s: this value has no attribute %q", s.place(), name)))}
}

func (s *scope) readProperty(of value, sdk *plan.SDK, name string) raw {
	if sdk.Block == sdk.Type.Body && s.outdated(sdk) {
		provider := s.providers[sdk.Package.Name]
		name = provider.AttributeNow(kindOfSDK(sdk), sdk.Type.Name, name, s.sourceMajor(provider))
	}
	field := s.ownProperty(sdk.Block.Field(name))
	if field != nil && of.instance != nil && (s.early || !readable(field)) {
		if v, ok := s.configured(of, field); ok {
			return raw{value: v}
		}
	}
	switch {
	case field == nil && s.caught && !s.outdated(sdk):
		return raw{value: of.with(failure(fmt.Sprintf("%s: %s has no attribute %q", s.place(), sdk.Type.Name, name)))}
	case field == nil:
		return raw{value: plain(s.missingField(s.at, sdk, name))}
	case !readable(field):
		return raw{value: plain(s.gap(s.at, fmt.Sprintf("Pulumi's %s does not give the attribute %q", sdk.Type.Member, name), byHand))}
	}
	t := s.propertyType(sdk, field)
	if of.Type().Kind != plan.Object {
		t = outputOf(t)
		t.Definite = name == "id"
	}
	get := &plan.Get{Typed: typed(t), Of: present(of.Expr), Member: plan.Member{Name: name, Property: field}}
	return raw{value: of.with(s.takeover.orKept(get, sdk)), single: field.Single, property: field}
}

func portNamed(ports []*plan.Port, name string) *plan.Port {
	for _, port := range ports {
		if port.Name == name {
			return port
		}
	}
	return nil
}

// attributeNames lists what can be read of a resource or a component.
func attributeNames(t *plan.Type) (names []string) {
	if t.Kind == plan.Component {
		for _, port := range t.Module.Outputs {
			names = append(names, port.Name)
		}
		return names
	}
	for _, field := range t.SDK.Block.Fields {
		if readable(field) {
			names = append(names, field.Name)
		}
	}
	return names
}

func hasAttribute(t *plan.Type, name string) bool {
	switch {
	case t.Kind == plan.Component:
		return portNamed(t.Module.Outputs, name) != nil
	case t.SDK != nil:
		field := t.SDK.Block.Field(name)
		return field != nil && readable(field)
	}
	return t.Field(name) != nil
}
