package lift

import (
	"cmp"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/azapi"
	"github.com/stackferry/stackferry/internal/azure"
	"github.com/stackferry/stackferry/ir"
)

func repetitionOf(d ir.Declaration) *ir.Repetition {
	switch d := d.(type) {
	case *ir.Resource:
		return &d.Repetition
	case *ir.ModuleCall:
		return &d.Repetition
	}
	return &ir.Repetition{}
}

// conditionOf gives the test of a count that is one or none, and else nil.
func conditionOf(r *ir.Repetition) ir.Expr {
	choice, ok := r.Count.(*ir.Conditional)
	if !ok {
		return nil
	}
	is := func(e ir.Expr, n int64) bool {
		l, ok := e.(*ir.Literal)
		return ok && l.Value.RawEquals(cty.NumberIntVal(n))
	}
	switch {
	case is(choice.Then, 1) && is(choice.Else, 0):
		return choice.Test
	case is(choice.Then, 0) && is(choice.Else, 1):
		return &ir.Unary{Op: ir.Not, Operand: choice.Test}
	}
	return nil
}

// repeat gives a declaration's loop or condition, and the scope of its own expressions.
func (s scope) repeat(d ir.Declaration, p *ir.Placement) (count ir.Expr, own scope) {
	repetition := repetitionOf(d)
	if test := conditionOf(repetition); test != nil {
		p.Condition = s.as(boolKind, test)
	} else if repetition.Repeated() {
		count, p.Loop = s.instances(d).length, s.symbols[d]
	}
	if isLate(count) || isLate(p.Condition) {
		s.gap("a template cannot count instances by what a resource returns", "")
	}
	return count, s.within(&instance{d, &ir.Context{Kind: ir.CountIndex}})
}

// dependencies lists the symbols of all that a declaration reads or names, itself or through locals and look-ups.
func (s scope) dependencies(d ir.Declaration) (symbols []ir.Expr) {
	seen := map[ir.Declaration]bool{}
	var visit func(ir.Declaration)
	visit = func(from ir.Declaration) {
		for _, target := range ir.References(from) {
			r, isResource := target.(*ir.Resource)
			switch symbol := s.symbols[target]; {
			case seen[target] || isResource && s.inner && s.isOutside(r):
			case symbol != "":
				symbols = append(symbols, ir.Text(symbol))
			default:
				seen[target] = true
				visit(target)
			}
			seen[target] = true
		}
	}
	visit(d)
	return symbols
}

func (s scope) foreign(r *ir.Resource) ir.Expr {
	provider, _, _ := strings.Cut(r.Type, "_")
	if slices.Contains([]string{"aws", "google", "alicloud", "oci"}, provider) {
		return s.gap(r.Address()+" belongs to another cloud, and a template deploys only to Azure", "Keep it in Terraform.")
	}
	return s.gap("the type "+r.Type+" has no form in a template", "Write it as an azapi_resource, or keep it in Terraform.")
}

func (s scope) liftResource(d *ir.Resource) {
	kind, version := s.versionedType(d)
	method, _ := ir.TextOf(d.Body.Get("method"))
	switch {
	case !isAzAPI(d):
		s.foreign(d)
		return
	case d.Mode != ir.Managed:
		return // it is read where it is used
	case kind == "":
		s.gap("the type of the resource is computed", "Write it as plain text.")
		return
	case d.Type != azapi.ResourceType && (d.Type != azapi.UpdateType || !azure.MadeWithParent(kind)) && (d.Type != azapi.ActionType || method != "PUT" || d.Body.Get("action") != nil):
		s.gap("a template puts whole resources, which "+d.Type+" does not", "Merge it into the resource that it changes.")
		return
	}
	r := &ir.Resource{Node: d.Node, Type: kind, Name: s.symbols[d], Placement: &ir.Placement{}, DependsOn: s.dependencies(d)}
	r.Count, s = s.repeat(d, r.Placement)
	if written, ok := ir.TextOf(version); ok {
		r.APIVersion = written
	} else {
		r.Placement.Version = s.lift(version)
	}
	s.place(d, kind, r.Placement)
	r.Body = s.body(d)
	if d.Body.Get("locks") != nil && r.Count != nil {
		r.Placement.BatchSize = ir.Number(1)
	}
	if isLate(r.Placement.Name) {
		s.gap("a template cannot name a resource by what another returns", "")
	}
	s.leaveOut(d)
	s.declare(r)
}

// leaveOut reports what only Terraform does.
func (s scope) leaveOut(d *ir.Resource) {
	life := d.Lifecycle
	switch {
	case len(d.Provisioners) > 0 || len(life.ActionTriggers) > 0:
		s.gap("a template runs no provisioners or actions", "Use a deployment script.")
	case d.Provider.Alias != "":
		s.gap("a template has one deployer, and the resource uses the provider "+d.Provider.String(), "Convert each provider's resources by themselves.")
	case life.IgnoreAllChanges || len(life.IgnoreChanges) > 0:
		s.note(d.Range, "ignore_changes is left out: each deployment sets all that the template says", "")
	case life.PreventDestroy || life.CreateBeforeDestroy || len(life.ReplaceTriggeredBy) > 0:
		s.note(d.Range, "the lifecycle is left out, since a deployment neither replaces nor deletes", "")
	}
	s.noteRules(slices.Concat(life.Preconditions, life.Postconditions))
	for _, item := range d.Body.Items {
		if strings.HasSuffix(item.Name, "_headers") || strings.HasSuffix(item.Name, "query_parameters") {
			s.gap("a template cannot send "+item.Name, "")
		}
	}
}

// writtenOut follows locals and jsonencode to an object. It returns nil if there is none.
func writtenOut(e ir.Expr) *ir.Object {
	if local := localOf(e); local != nil {
		return writtenOut(local.Value)
	} else if encoded := argumentsOf(e, "jsonencode"); encoded != nil {
		return writtenOut(encoded[0])
	}
	object, _ := e.(*ir.Object)
	return object
}

func (s scope) body(d *ir.Resource) *ir.Object {
	body := (&ir.Object{}).Add("location", s.lift(d.Body.Get("location"))).Add("tags", s.tags(d.Body.Get("tags")))
	if identity := d.Body.Get("identity"); identity != nil {
		body.Add("identity", s.identity(identity))
	}
	for _, name := range []string{"body", "sensitive_body"} {
		written := writtenOut(d.Body.Get(name))
		if written == nil && d.Body.Get(name) != nil || written != nil && slices.ContainsFunc(written.Items, func(item *ir.Item) bool { return item.Key != nil }) {
			s.gap("the members of the resource's "+name+" are not written out", "Write it as an object, with properties as one member.")
			continue
		}
		for _, item := range cmp.Or(written, &ir.Object{}).Items {
			lift := s.lift
			if item.Name == "properties" {
				lift = s.liftCopying
			}
			s.merge(body, item.Name, lift(item.Value))
		}
	}
	return body
}

// merge lays a member over an object's own, as the provider does with sensitive_body.
func (s scope) merge(into *ir.Object, name string, value ir.Expr) {
	i := slices.IndexFunc(into.Items, func(item *ir.Item) bool { return item.Name == name })
	if i < 0 {
		into.Add(name, value)
		return
	}
	under, isObject := into.Items[i].Value.(*ir.Object)
	over, both := value.(*ir.Object)
	if !isObject || !both {
		s.gap("the member "+name+" is set twice, and not as objects that are written out", "Set it in one place.")
		return
	}
	for _, item := range over.Items {
		s.merge(under, item.Name, item.Value)
	}
}

func (s scope) tags(e ir.Expr) ir.Expr {
	if written, ok := e.(*ir.Object); ok {
		return s.object(written, func(value ir.Expr) ir.Expr { return s.as(textKind, value) })
	}
	return s.lift(e)
}

func (s scope) identity(blocks ir.Expr) ir.Expr {
	one := func(s scope, block ir.Expr) ir.Expr {
		settings, _ := block.(*ir.Object)
		identity := (&ir.Object{}).Add("type", s.lift(settings.Get("type")))
		switch ids := settings.Get("identity_ids").(type) {
		case nil:
			return identity
		case *ir.List:
			assigned := &ir.Object{}
			for _, id := range ids.Items {
				assigned.Items = append(assigned.Items, &ir.Item{Key: s.lift(id), Value: &ir.Object{}})
			}
			return identity.Add("userAssignedIdentities", unlessEmpty(assigned))
		default:
			given := s.lift(ids)
			assigned := arm("toObject", given, s.lambda("id", func(id ir.Expr) ir.Expr { return id }), s.lambda("id", func(ir.Expr) ir.Expr { return &ir.Object{} }))
			return identity.Add("userAssignedIdentities", arm("if", arm("empty", given), ir.Null(), assigned))
		}
	}
	switch blocks := blocks.(type) {
	case *ir.Object:
		return one(s, blocks)
	case *ir.List:
		if len(blocks.Items) == 1 {
			return one(s, blocks.Items[0])
		}
	case *ir.For:
		items := s.sequence(blocks.Collection)
		return arm("if", arm("equals", items.length, ir.Number(0)), ir.Null(), one(s.visiting(blocks, items.at(ir.Number(0))), blocks.Value))
	}
	return s.gap("the resource has more than one identity block", "")
}

func unlessEmpty(o *ir.Object) ir.Expr {
	if len(o.Items) == 0 {
		return nil
	}
	return o
}

// child lifts a called module, once.
func (s scope) child(call *ir.ModuleCall) *module {
	child := s.modules[call.Module]
	if child == nil {
		child = s.newModule(call.Module)
		s.modules[call.Module] = child
		own := s.within(&instance{call, &ir.Context{Kind: ir.CountIndex}})
		for _, item := range call.Arguments.Items {
			child.given[item.Name] = own.kindOf(item.Value)
		}
		if child.home = child.findHome(); child.home == nil && child.makesOnlyGroupResources() {
			child.result.Deployment.Scope = s.result.Deployment.Scope
		}
		child.liftAll()
	}
	return child
}

func (s scope) liftCall(d *ir.ModuleCall) {
	if d.Module == nil {
		s.gap("the module "+d.Name+" has not been fetched", "Run terraform init, and convert again.")
		return
	}
	child, placement := s.child(d), &ir.Placement{}
	count, own := s.repeat(d, placement)
	// The group is worked out from the arguments.
	home := ir.Rewrite(scope{module: child}.inlined(child.home), func(e ir.Expr) ir.Expr {
		if read, ok := e.(*ir.Ref); ok {
			if input, ok := read.Target.(*ir.Input); ok {
				return cmp.Or(d.Arguments.Get(input.Name), input.Default)
			}
			return own.gap("the resource group of the module "+d.Name+" is not known from its arguments", "Make the group outside the module.")
		}
		return nil
	})
	call := own.newCall(d.Node, s.symbols[d], child, home)
	call.Count, call.Placement.Condition, call.Placement.Loop, call.DependsOn = count, placement.Condition, placement.Loop, s.dependencies(d)
	if count != nil {
		call.Placement.Name = joined([]ir.Expr{call.Placement.Name, ir.Text("-"), &ir.Context{Kind: ir.CountIndex}})
	}
	if reaches(d, d, map[ir.Declaration]bool{}) {
		s.gap("the module "+d.Name+" feeds one that feeds it, and a deployment waits for the whole of another", "Merge the two modules.")
	}
	for _, input := range ir.All[*ir.Input](d.Module) {
		if isNull(d.Arguments.Get(input.Name)) && !input.NonNull && input.Default != nil && !isNull(input.Default) {
			s.gap("a template would take the default of "+input.Name+" for the null that it is given", "Make null the variable's default.")
		}
		call.Arguments.Add(input.Name, own.as(child.inputKind(input), d.Arguments.Get(input.Name)))
	}
	s.declare(call)
}

func reaches(from, to ir.Declaration, seen map[ir.Declaration]bool) bool {
	seen[from] = true
	return slices.ContainsFunc(ir.References(from), func(next ir.Declaration) bool { return next == to || !seen[next] && reaches(next, to, seen) })
}

// newCall deploys a template into a group, or with nil where the module itself goes.
func (s scope) newCall(node ir.Node, symbol string, child *module, home ir.Expr) *ir.ModuleCall {
	properties := (&ir.Object{}).Add("mode", ir.Text("Incremental")).Add("expressionEvaluationOptions", (&ir.Object{}).Add("scope", ir.Text("inner")))
	// Deployments in one group must differ by name, also those of another instance of the caller.
	name := joined([]ir.Expr{ir.Text(symbol[:min(len(symbol), 44)] + "-"), arm("uniqueString", attr(arm("deployment"), "name"))})
	p := &ir.Placement{Name: name, Options: (&ir.Object{}).Add("properties", properties)}
	switch {
	case home != nil && !s.sameID(home, s.home):
		segments := s.segments(home)
		if len(segments) <= groupPlace {
			parts := arm("split", s.lift(home), ir.Text("/"))
			p.Subscription, p.Group = &ir.Index{Of: parts, Key: ir.Number(subscriptionPlace)}, &ir.Index{Of: parts, Key: ir.Number(groupPlace)}
		} else if p.Group = s.as(textKind, segments[groupPlace]); !isOwnSubscription(segments[subscriptionPlace]) {
			p.Subscription = s.lift(segments[subscriptionPlace])
		}
	case child.result.Deployment.Scope == ir.SubscriptionScope && s.result.Deployment.Scope == ir.GroupScope:
		p.Subscription = attr(arm("subscription"), "subscriptionId")
		p.Options.Add("location", attr(arm("resourceGroup"), "location"))
	case child.result.Deployment.Scope == ir.SubscriptionScope:
		p.Options.Add("location", attr(arm("deployment"), "location"))
	}
	return &ir.ModuleCall{Node: node, Name: symbol, Module: child.result, Arguments: &ir.Object{}, Placement: p}
}
