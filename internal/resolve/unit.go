package resolve

import (
	"cmp"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/azure"
	"github.com/stackferry/stackferry/ir"
)

// unit is a resource or a nested deployment of a template.
type unit struct {
	source    ir.Declaration
	placement *ir.Placement
	// symbol is the name that the template declares it under, if it does.
	symbol string
	// result is a *Resource or a *ModuleCall. It is nil for a resource that the template only reads.
	result ir.Declaration
	child  *module

	count, condition ir.Expr
	place            place
	version          version
	// id and name are simplified, and read the index of the instance.
	id, name ir.Expr
	// instances has the id and name of those that have a constant index, once they are asked for.
	instances []instance
	waitsFor  []ir.Expr
	lowered   bool
}

// version is an API version. Where it is computed, text is what the defaults give.
type version struct {
	text     string
	computed ir.Expr
}

func (m *module) newUnit(d ir.Declaration) *unit {
	u := &unit{source: d}
	switch d := d.(type) {
	case *ir.Resource:
		if u.placement, u.symbol = d.Placement, d.Name; d.Mode == ir.Managed {
			u.result = &ir.Resource{Node: d.Node, Name: m.resourceNames.Claim(azure.Snake(d.Name)), Body: &ir.Object{}}
		}
	case *ir.ModuleCall:
		u.placement, u.symbol = d.Placement, d.Name
		u.result = &ir.ModuleCall{Node: d.Node, Name: m.resourceNames.Claim(azure.Snake(d.Name)), Source: d.Source, Arguments: &ir.Object{}}
	}
	if !m.source.Deployment.Symbolic {
		u.symbol = ""
	}
	if u.result != nil {
		m.declare(u.result)
	}
	return u
}

// in is the scope of a unit's own expressions.
func (m *module) in(u *unit) scope {
	s := scope{module: m, owner: u}
	if u.count != nil {
		s = s.within(frame{loop: &ir.For{Collection: apply("range", u.count)}})
	}
	if u.condition != nil {
		s = s.within(frame{test: u.condition})
	}
	return s
}

// identify works out which instances a unit has, and their ids.
func (m *module) identify(u *unit) {
	u.count = m.in(u).lower(repetitionOf(u.source).Count)
	if u.condition = m.in(u).lower(u.placement.Condition); m.same(u.condition, ir.Bool(true)) {
		u.condition = nil
	}
	s, kind := m.in(u), azure.DeploymentType
	if r, ok := u.source.(*ir.Resource); ok {
		kind, u.version = r.Type, s.versionOf(r)
	}
	where := place{subscription: s.lower(u.placement.Subscription), group: s.lower(u.placement.Group)}
	if m.same(where.subscription, m.ambients[subscriptionID]) && (where.group != nil || m.target != ir.GroupScope) {
		where.subscription = nil
	}
	if m.same(where.group, m.ambients[groupName]) && where.subscription == nil {
		where.group = nil
	}
	if where.subscription != nil && where.group == nil && kind == azure.DeploymentType {
		where.scope = m.subscriptionPath(where.subscription)
	} else if u.placement.Scope != nil {
		where.scope = s.scopeID(where, s.lower(u.placement.Scope))
	}
	name := s.lower(u.placement.Name)
	u.place = s.placed(where, kind, s.namesOf(name, strings.Count(kind, "/")))
	u.id, u.name = m.plain.simplify(s.idOf(u.place)), m.plain.simplify(name)
	if u.result != nil {
		*repetitionOf(u.result) = m.repetition(u)
	}
}

// scopeID gives the full id for a resource's scope, which may start at its namespace.
func (s scope) scopeID(within place, scope ir.Expr) ir.Expr {
	parsed, ok := s.parseID(scope)
	switch pattern := s.pattern(scope); {
	case pattern == "/":
		return ir.Text("")
	case strings.HasPrefix(pattern, "microsoft.management/managementgroups/"):
		return template(ir.Text("/providers/"), scope)
	case ok && (strings.HasPrefix(pattern, "/") || parsed.scope != nil && strings.HasPrefix(pattern, atomStart)):
		return s.idOf(parsed)
	case ok && parsed.scope == nil:
		return s.idOf(s.placed(within, parsed.kind, parsed.names))
	case strings.HasPrefix(pattern, "/"):
		return scope
	case strings.HasPrefix(pattern, atomStart):
		return formula(`startswith(a, "/") ? a : "${b}/providers/${a}"`, scope, s.base(within))
	}
	return template(s.base(within), ir.Text("/providers/"), scope)
}

func (s scope) versionOf(r *ir.Resource) version {
	if r.Placement.Version != nil {
		return s.computedVersion(r.Placement.Version)
	}
	if text := cmp.Or(r.APIVersion, s.profileVersion(r.Type)); text != "" {
		return version{text: text}
	}
	s.gap(r.Range, "the resource has no apiVersion, and no known apiProfile gives it one", "Add its apiVersion.")
	return version{text: unknownVersion}
}

// unknownVersion stands for an API version that is not known until the program runs.
const unknownVersion = "unknown"

func (s scope) profileVersion(kind string) string {
	for _, m := range []*module{s.module, s.modules[0]} {
		if profile, ok := ir.TextOf(m.source.Deployment.Header.Member("apiProfile")); ok {
			return azure.ProfileVersion(profile, kind)
		}
	}
	return ""
}

func (s scope) computedVersion(written ir.Expr) version {
	e := s.lower(written)
	if text, ok := ir.TextOf(s.plain.simplify(e)); ok {
		return version{text: text}
	}
	text, _ := ir.TextOf(s.defaults.simplify(e))
	return version{text: cmp.Or(text, unknownVersion), computed: e}
}

// keyed reports whether a condition picks among a loop's instances, which then keep their indexes as keys.
func (u *unit) keyed() bool { return u.count != nil && reads(u.condition, isIndex) }

func (m *module) repetition(u *unit) ir.Repetition {
	switch {
	case u.condition == nil:
		return ir.Repetition{Count: u.count}
	case u.keyed():
		symbol, index := m.bound("index", typeShape(cty.Number))
		return ir.Repetition{ForEach: &ir.For{
			Range: u.placement.Condition.Where(), Kind: ir.ForMap, ValueSymbol: symbol, Collection: apply("range", u.count),
			Key: apply("tostring", index), Value: index, Filter: withIndex(u.condition, index),
		}}
	}
	return ir.Repetition{Count: reduce(formula("a ? b : 0", u.condition, cmp.Or[ir.Expr](u.count, ir.Number(1))))}
}

// withIndex gives an expression of a resource for one instance. A nil index changes nothing.
func withIndex(e, index ir.Expr) ir.Expr {
	if !reads(e, isIndex) {
		return e
	}
	return ir.Rewrite(e, func(e ir.Expr) ir.Expr {
		if isIndex(e) {
			return index
		}
		return nil
	})
}

// lowerUnit does nothing the second time, since a deployment is lowered as soon as its outputs are read.
func (m *module) lowerUnit(u *unit) {
	if u.lowered || u.id == nil {
		return
	}
	u.lowered = true
	s := m.in(u)
	switch source := u.source.(type) {
	case *ir.Resource:
		u.waitsFor = each(source.DependsOn, s.lower)
		if r, ok := u.result.(*ir.Resource); ok {
			s.lowerResource(source, r)
		}
	case *ir.ModuleCall:
		u.waitsFor = each(source.DependsOn, s.lower)
		s.lowerDeployment(source, u.result.(*ir.ModuleCall))
	}
}

func (s scope) lowerResource(source, r *ir.Resource) {
	u := s.owner
	r.Type, r.APIVersion, r.Location = u.place.kind, u.version.text, s.locate(u.place)
	r.Location.Version, r.Location.Update = u.version.computed, azure.MadeWithParent(r.Type)
	r.Location.Serial = u.placement.BatchSize != nil
	r.Body = s.lower(source.Body).(*ir.Object)
	for _, item := range r.Body.Items {
		item.Name = azure.BodyMember(item.Name)
	}
	if strings.EqualFold(r.Type, azure.DeploymentType) {
		s.note(r.Range, "the deployment's template is not on disk, so it stays a deployment that Azure runs",
			"What it makes is not in the state. To get a module, put the template beside this one.")
	}
}

func (s scope) lowerDeployment(source, call *ir.ModuleCall) {
	u := s.owner
	properties, _ := u.placement.Options.Member("properties").(*ir.Object)
	if mode := s.lower(properties.Member("mode")); mode != nil && s.pattern(mode) != "incremental" {
		s.gap(call.Range, "the deployment's mode may be Complete, which deletes what its template does not declare", "Use the mode Incremental.")
	}
	arguments := s.lower(source.Arguments).(*ir.Object)
	child := s.bySource[source.Module]
	if child == nil {
		child = s.newModule(source.Module, s.targetOf(u))
		for _, item := range arguments.Items {
			child.given[item.Name] = s.shapeOf(item.Value)
		}
		child.lowerAll()
	}
	inputs := ir.All[*ir.Input](source.Module)
	for _, item := range arguments.Items {
		item.Name = child.spelled[inputs[slices.IndexFunc(inputs, func(input *ir.Input) bool { return input.Name == item.Name })]]
	}
	u.child, call.Module, call.Arguments, child.calls = child, child.result, arguments, append(child.calls, call)
	s.passAmbients(u, arguments)
	if u.placement.BatchSize != nil {
		s.noteOrder(u)
	}
}

func (m *module) noteOrder(u *unit) {
	m.note(u.source.Info().Range, "the instances of the loop are no longer deployed in order", "If they must not overlap, deploy one resource at a time.")
}

func (s scope) targetOf(u *unit) ir.DeploymentScope {
	switch {
	case u.placement.Group != nil:
		return ir.GroupScope
	case u.placement.Subscription != nil:
		return ir.SubscriptionScope
	case u.place.scope == nil:
		return s.target
	case s.pattern(u.place.scope) == "":
		return ir.TenantScope
	}
	return ir.ManagementGroupScope
}
