package lower

import (
	"slices"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
	"github.com/stackferry/stackferry/internal/catalog"
	"github.com/stackferry/stackferry/ir"
)

// An instance is a managed resource, and the key of one of its instances if one has been picked.
type instance struct {
	resource *ir.Resource
	key      plan.Expr
}

func (i *instance) at(key plan.Expr) *instance {
	if i.key != nil || !i.resource.Repeated() {
		return nil
	}
	return &instance{i.resource, key}
}

// beforeDeploying lowers what Terraform knows when it plans: a count, or the keys of a for_each. If that comes
// out eventual, the next pass awaits the look-ups behind it, and reads resources' attributes from their settings.
func (s *scope) beforeDeploying(e ir.Expr, lower func() value) value {
	if v := lower(); !v.eventual() {
		return v
	}
	s.demand(e)
	outer := s.early
	defer func() { s.early = outer }()
	s.early = true
	return lower()
}

func (s *scope) demand(e ir.Expr) {
	names := mentionedAttributes(e)
	var resources []*ir.Resource
	unitOf := map[*ir.Resource]*unit{}
	visit := func(u *unit, d ir.Declaration) bool {
		if known := s.symbols[d]; known != nil && known.variable != nil && !known.variable.Type.Waits && !known.variable.Type.Live {
			return false
		}
		if resource, ok := d.(*ir.Resource); ok && resource.Mode == ir.Managed {
			resources, unitOf[resource] = append(resources, resource), u
			return false
		}
		ir.WalkDeclaration(d, func(e ir.Expr) bool {
			if attr, ok := e.(*ir.Attr); ok {
				names[attr.Name] = true
			}
			return true
		})
		s.demanded[d] = true
		return true
	}
	t := &tracer{s.planner, visit, map[ir.Declaration]bool{}}
	ir.Walk(e, t.within(s.unit))
	for ; len(resources) > 0; resources = resources[1:] { // tracing a setting may find more
		for _, item := range resources[0].Body.Items {
			if names[item.Name] {
				ir.Walk(item.Value, t.within(unitOf[resources[0]]))
			}
		}
	}
}

// maxSettingsRead bounds what one declaration copies from others, whose settings may read further ones many times over.
const maxSettingsRead = 200

// configured reads an attribute of a resource from the expression that the source sets it to, and keeps the dependency.
func (s *scope) configured(of value, field *catalog.Field) (value, bool) {
	resource, key := of.instance.resource, of.instance.key
	setting := resource.Body.Get(field.Name)
	ignored := slices.ContainsFunc(resource.Lifecycle.IgnoreChanges, func(path cty.Path) bool {
		return len(path) > 0 && path[0] == cty.GetAttrStep{Name: field.Name}
	})
	if setting == nil || field.Nesting != catalog.NestNone || resource.Repeated() && key == nil ||
		readable(field) && (ignored || resource.Lifecycle.IgnoreAllChanges || field.Sensitive) {
		return value{}, false
	}
	if s.settingsRead++; s.settingsRead > maxSettingsRead {
		return value{}, false
	}
	outer := s.contexts
	s.contexts = map[ir.ContextKind]func() value{
		ir.CountIndex: func() value { return s.convert(plain(key), numberType) },
		ir.EachKey:    func() value { return s.convert(plain(key), stringType) },
		ir.EachValue: func() value {
			instances := s.top(s.instances(resource.ForEach))
			if instances.Type().Kind == plan.Set {
				return s.convert(plain(key), stringType)
			}
			return s.index(instances, plain(key))
		},
	}
	v := s.as(setting, declaredType(field.Type, "", nil))
	s.contexts = outer
	if readable(field) && (v.eventual() || field.Computed && v.Type().Nullable) {
		return value{}, false
	}
	s.dependOn(read(s.symbols[resource].handle))
	if _, inLoop := of.Expr.(*plan.Read); resource.Repeated() && !inLoop {
		v = v.with(call(plan.HelperConfigured, v.Type(), plan.Uncast(present(of.Expr)), v.Expr))
	}
	return v, true
}

// now gives a value that cannot wait for an apply. What is still eventual is awaited, which fails
// in a preview that does not know it, as Terraform's plan does.
func (s *scope) now(v value, what string) plan.Expr {
	if !v.eventual() && !v.Type().Waits {
		return v.Expr
	}
	s.plan.Async = true
	e := output(v.settle())
	return &plan.Known{Typed: typed(e.Type().Elem), Value: e, What: what}
}

func (s *scope) keysNow(keys value, what string) plan.Expr {
	e := s.now(keys, what)
	if known, ok := e.(*plan.Known); ok {
		known.Keys = true
	}
	return e
}
