package resolve

import (
	"cmp"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/azure"
	"github.com/stackferry/stackferry/ir"
)

// subject is the resource that reference or a list function reads.
type subject struct {
	place   place
	version version
	// declared is set where the template has the resource, and certain if that instance is sure to be the one.
	declared instance
	certain  bool
}

// subjectOf reports false, after a gap, where the resource cannot be told.
func (s scope) subjectOf(c *ir.Call) (subject, bool) {
	var sub subject
	if len(c.Args) > 1 && !asksProviders(c.Args[1]) {
		sub.version = s.computedVersion(c.Args[1])
	}
	text := s.lower(c.Args[0])
	found, ok := s.bySymbol(text)
	matches := []instance{found}
	if !ok {
		matches = s.matches(text, false)
	}
	// A name in full goes before the last part of a child's.
	isChild := func(found instance) bool { return len(found.place.names) > 1 }
	if len(matches) > 1 && slices.ContainsFunc(matches, func(found instance) bool { return !isChild(found) }) {
		matches = slices.DeleteFunc(matches, isChild)
	}
	if i := slices.IndexFunc(matches, s.enabled); i >= 0 {
		matches = matches[i : i+1]
	}
	var parsed bool
	switch sub.place, parsed = s.parseID(text); {
	case len(matches) > 0:
		sub.declared = matches[0]
		if sub.declared.count != nil && sub.declared.index == nil {
			s.gap(c.Range, c.Function.ARMName()+" names a loop, and not one of its instances", "")
			return sub, false
		}
		sub.place = sub.declared.place.at(sub.declared.index)
		// Without an API version Azure itself insists that the resource is deployed.
		sub.certain = sub.declared.result != nil && len(matches) == 1 && (len(c.Args) == 1 || s.enabled(sub.declared))
	case parsed:
	case len(c.Args) > 1 && s.onlyKind(text) == nil:
		sub.place = place{id: text}
	case s.onlyKind(text) != nil:
		like := s.onlyKind(text).place
		sub.place = s.placed(like, like.kind, s.namesOf(text, len(like.names)))
	default:
		s.gap(c.Range, "it cannot be told which resource "+c.Function.ARMName()+" reads", "Name it with resourceId.")
		return sub, false
	}
	return sub, s.chooseVersion(c, &sub)
}

// onlyKind returns a unit that a bare name is likely to be that of, if all such have one type.
func (s scope) onlyKind(name ir.Expr) *unit {
	units, simple := s.likely(name), s.defaults.simplify(name)
	// Only text that is put together here, with no slash, is sure to be a name and not an id.
	_, isJoined := simple.(*ir.Template)
	_, isText := ir.TextOf(simple)
	if units == nil || !isJoined && !isText || strings.Contains(s.keys.pattern(simple, false), "/") ||
		slices.ContainsFunc(units, func(u *unit) bool { return !strings.EqualFold(u.place.kind, units[0].place.kind) }) {
		return nil
	}
	return units[0]
}

func (p place) at(index ir.Expr) place {
	at := func(e ir.Expr) ir.Expr { return withIndex(e, index) }
	return place{kind: p.kind, names: each(p.names, at), subscription: at(p.subscription), group: at(p.group), scope: at(p.scope)}
}

// chooseVersion fills in a version that the call leaves open.
func (s scope) chooseVersion(c *ir.Call, sub *subject) bool {
	newest := azure.ProfileVersion(azure.NewestProfile, sub.place.kind)
	if c.Function.IsAction() { // what an action gives may differ from what it gave in the resource's own version
		sub.version.text = cmp.Or(sub.version.text, newest)
	}
	if sub.declared.unit != nil {
		sub.version = cmp.Or(sub.version, sub.declared.version)
	}
	for _, u := range s.units {
		if strings.HasPrefix(strings.ToLower(sub.place.kind)+"/", strings.ToLower(u.place.kind)+"/") {
			sub.version = cmp.Or(sub.version, u.version)
		}
	}
	if strings.EqualFold(sub.place.kind, azure.DeploymentType) {
		sub.version.text = cmp.Or(sub.version.text, azure.DeploymentVersion)
	}
	if sub.version.text = cmp.Or(sub.version.text, s.profileVersion(sub.place.kind), newest); sub.version.text == "" {
		s.gap(c.Range, "no API version is known for the resource that "+c.Function.ARMName()+" reads", "Write one as its second argument.")
	}
	return sub.version.text != ""
}

// asksProviders reports whether an API version is whichever the provider lists first.
func asksProviders(e ir.Expr) bool {
	for range maxFunctionDepth {
		if local := localOf(e); local != nil {
			e = local.Value
		}
	}
	return reads(e, func(e ir.Expr) bool { return isCall(e, ir.ARMPrefix+"providers") })
}

func (s scope) reference(c *ir.Call) ir.Expr {
	sub, ok := s.subjectOf(c)
	if !ok {
		return s.shaped(ir.Null(), &shape{})
	}
	var full ir.Expr
	sameVersion := sub.certain && sub.version.text == sub.declared.version.text && s.same(sub.version.computed, sub.declared.version.computed)
	switch {
	case sub.declared.unit != nil && isModuleCall(sub.declared.result):
		full = s.outputsOf(c.Range, sub.declared)
	case sub.certain && (sameVersion || s.options.AnyVersion):
		full = attr(sub.declared.expr(), "output")
	default:
		full = attr(s.lookupOf(c.Range, sub, "", nil), "output")
	}
	if len(c.Args) > 2 && s.pattern(s.lower(c.Args[2])) == "full" {
		return full
	}
	return reduce(attr(full, "properties"))
}

func isModuleCall(d ir.Declaration) bool {
	_, ok := d.(*ir.ModuleCall)
	return ok
}

// outputsOf gives a module's outputs the form that those of a deployment have.
func (s scope) outputsOf(at ir.Range, deployment instance) ir.Expr {
	if s.lowerUnit(deployment.unit); deployment.child == nil {
		return s.gap(at, "the deployment reads its own outputs", "")
	}
	outputs := &ir.Object{}
	for _, declared := range ir.All[*ir.Output](deployment.child.source) {
		output := deployment.child.outputs[declared]
		value := s.shaped(attr(deployment.expr(), output.Name), s.shapeOf(output.Value))
		outputs.Add(declared.Name, (&ir.Object{}).Add("type", declared.Schema.Member("type")).Add("value", value))
	}
	return formula(`{properties = {outputs = a, provisioningState = "Succeeded"}}`, outputs)
}

// references reads all instances of a loop, in their order.
func (s scope) references(c *ir.Call) ir.Expr {
	found, ok := s.bySymbol(s.lower(c.Args[0]))
	if !ok || found.count == nil {
		return s.gap(c.Range, "references does not name a loop of this template", "")
	}
	symbol, index := s.bound("index", typeShape(cty.Number))
	loop := &ir.For{ValueSymbol: symbol, Collection: apply("range", found.count), Filter: withIndex(found.condition, index)}
	inner := s.binding(symbol, index).within(frame{loop: loop})
	if loop.Filter != nil {
		inner = inner.within(frame{test: loop.Filter})
	}
	one := &ir.Call{Range: c.Range, Function: ir.ARMFunction("reference"), Args: []ir.Expr{
		&ir.Call{Function: ir.ARMFunction("concat"), Args: []ir.Expr{ir.Text(found.symbol + "["), index, ir.Text("]")}},
	}}
	if len(c.Args) > 1 {
		one.Args = append(one.Args, cmp.Or[ir.Expr](found.placement.Version, ir.Text(found.version.text)), c.Args[1])
	}
	loop.Value = inner.reference(one)
	return loop
}

func (s scope) action(c *ir.Call) ir.Expr {
	sub, ok := s.subjectOf(c)
	if !ok {
		return s.shaped(ir.Null(), &shape{})
	}
	var body *ir.Object
	if len(c.Args) > 2 {
		given := s.lower(c.Args[2])
		known := s.shapeOf(given)
		if known.kind != objectKind || len(known.members) == 0 && !known.closed {
			return s.gap(c.Range, "the members of the object that "+c.Function.ARMName()+" sends are not known", "Write the object out in a variable.")
		}
		body = &ir.Object{}
		for _, m := range known.members {
			body.Add(m.name, reduce(attr(given, m.name)))
		}
		if !known.closed {
			s.note(c.Range, c.Function.ARMName()+" sends only the members that its object has by default", "Add any other that you give it.")
		}
	}
	name := c.Function.ARMName()
	if strings.EqualFold(name, "listKeys") {
		name = "listKeys"
	}
	return attr(s.lookupOf(c.Range, sub, name, body), "output")
}
