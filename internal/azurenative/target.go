package azurenative

import (
	"fmt"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/catalog/native"
	"github.com/stackferry/stackferry/ir"
)

// A target is an ARM resource, and what it becomes.
type target struct {
	*ir.Resource
	place
	reads [][]step
	// member is nil for a gap.
	member *native.Member
	// view is the generic look-up that gives what the member's results lack. It may be nil.
	view *target
}

func newTarget(r *ir.Resource) *target { return &target{Resource: r, place: placeOf(r)} }

// An option is a member that a resource may become, or the reason why it cannot.
type option struct {
	member   *native.Member
	identity []*ir.Item
	body     *ir.Object
	obstacle *obstacle
}

type obstacle struct {
	at     ir.Range
	reason string
}

func blocked(r *target, reason string) option { return option{obstacle: &obstacle{r.Range, reason}} }

// choose makes a resource the first of its options that holds all of it.
func (t *translator) choose(r *target) {
	options := []func(*target) option{t.typedResource(false), t.genericResource(false), t.typedResource(true), t.genericResource(true)}
	if r.Action != "" {
		options = []func(*target) option{action}
	} else if r.Mode == ir.Lookup {
		options = []func(*target) option{typedLookup, genericLookup}
	}
	var obstacles []*obstacle
	for _, try := range options {
		next := try(r)
		if next.obstacle == nil {
			if t.become(r, next) {
				t.report(r, obstacles)
			}
			return
		}
		obstacles = append(obstacles, next.obstacle)
	}
	var reasons []string
	for _, o := range obstacles[max(0, len(obstacles)-2):] {
		reasons = append(reasons, o.reason)
	}
	t.leaveOut(r, strings.Join(slices.Compact(reasons), ", and "))
}

func (t *translator) leaveOut(r *target, reason string) {
	t.add(&ir.Unconverted{Node: r.Node, Reason: reason, Advice: byHand})
}

func (t *translator) report(r *target, obstacles []*obstacle) {
	switch version := r.member.APIVersion; {
	case r.member == native.GenericResource():
		t.note(obstacles[0].at, obstacles[0].reason, "The program uses the generic resource, with the template's own API version.")
	case version != "" && !r.isGroup() && (version != r.apiVersion || r.Version != nil):
		t.note(r.Range, fmt.Sprintf("%s is called with API version %s, not %s", r.member.Type.Name, version, r.apiVersion),
			"Defaults that are known to differ are written out. Check the preview for others.")
	}
	if r.Serial {
		t.note(r.Range, "the template deploys the instances of "+r.Name+" in turn, and Pulumi deploys them at once",
			"If Azure refuses that, run `pulumi up --parallel 1`.")
	}
}

func (t *translator) typedResource(lenient bool) func(*target) option {
	return func(r *target) option {
		class, identity := r.class()
		switch {
		case class == nil:
			return blocked(r, "azure-native has no class that is known to match "+r.armType)
		case r.Update && !r.isSingleton(class):
			return blocked(r, existsAlready)
		}
		f := &fitter{owner: class.Type.Name, at: r.Range, lenient: lenient, defaults: class.Defaults(r.apiVersion), scoped: class.ScopeArgument == "scope"}
		return f.option(class, identity, r.Body)
	}
}

const existsAlready = "this changes a resource that exists already, which Pulumi can only create or import"

func (t *translator) genericResource(lenient bool) func(*target) option {
	return func(r *target) option {
		identity := r.genericIdentity()
		switch {
		case r.Update:
			return blocked(r, existsAlready)
		case identity == nil:
			return blocked(r, "the generic resource needs a resource group")
		}
		// What the identity gives is not for the body to set.
		class := *native.GenericResource()
		class.Arguments = &native.Shape{Slots: slices.DeleteFunc(slices.Clone(class.Arguments.Slots), func(slot *native.Slot) bool {
			return slices.ContainsFunc(identity, func(item *ir.Item) bool { return item.Name == slot.Name })
		})}
		chosen := (&fitter{owner: "the generic resource", at: r.Range, lenient: lenient}).option(&class, identity, r.Body)
		chosen.member = native.GenericResource()
		return chosen
	}
}

func typedLookup(r *target) option {
	class, identity := r.class()
	switch {
	case class == nil || class.Lookup == nil:
		return blocked(r, "azure-native has no look-up that is known to match "+r.armType)
	case !r.isGroup() && !r.givesAll(class):
		return blocked(r, class.Lookup.Type.Name+" does not give all that the template reads")
	}
	return option{member: class.Lookup, identity: identity}
}

func genericLookup(r *target) option {
	identity := r.genericIdentity()
	if identity == nil {
		return blocked(r, "the generic look-up needs a resource group")
	}
	return option{member: native.GenericLookup(), identity: identity}
}

func action(r *target) option {
	function, identity := r.find(func(scope native.Scope) *native.Member { return native.Action(r.armType, scope, r.Action) })
	if function == nil {
		return blocked(r, fmt.Sprintf("azure-native has no function that is known to match %s of %s", r.Action, r.armType))
	}
	return (&fitter{owner: function.Type.Name, at: r.Range, lenient: true}).option(function, identity, r.Body)
}

func (r *target) givesAll(m *native.Member) bool {
	return !slices.ContainsFunc(r.reads, func(path []step) bool { return follow(ir.Null(), m.Results, path, false) == nil })
}

// become makes a resource the chosen member. It fails where the resource's subscription cannot be stated.
func (t *translator) become(r *target, chosen option) bool {
	provider, ok := t.providerFor(r)
	if !ok {
		t.leaveOut(r, "the instances of this resource may be in different subscriptions, and each needs a provider of its own")
		return false
	}
	body := &ir.Object{Range: r.Range, Items: chosen.identity}
	if chosen.body != nil {
		body.Items, body.Comments = append(body.Items, chosen.body.Items...), chosen.body.Comments
	}
	if r.Mode == ir.Managed {
		t.nameParent(r, chosen)
		if chosen.member != native.GenericResource() && !r.isGroup() && !r.givesAll(chosen.member) {
			t.addView(r)
		}
	}
	r.member, r.Resource.Location = chosen.member, nil
	r.Type, r.APIVersion, r.Provider, r.Body = chosen.member.Key, "", provider, body
	r.keepDependencies()
	return true
}

// nameParent takes the name of a resource's parent or group from the parent itself, which then needs no stated dependency.
func (t *translator) nameParent(r *target, chosen option) {
	ref, _ := r.Parent.(*ir.Ref)
	if ref == nil || chosen.member == native.GenericResource() {
		return
	}
	resource, _ := ref.Target.(*ir.Resource)
	parent := t.targets[resource]
	argument := ""
	switch {
	case parent == nil || parent.Mode != ir.Managed || parent.Repeated() || len(parent.names) != 1:
	case parent.isGroup() && r.place.Scope == nil && r.Group != nil && chosen.member.ScopeArgument == "resourceGroupName":
		argument = chosen.member.ScopeArgument
	case len(r.names) == 2 && strings.HasPrefix(strings.ToLower(r.armType), strings.ToLower(parent.armType)+"/"):
		argument = chosen.member.Names[0].Argument
	}
	if argument == "" {
		return
	}
	if class, _ := parent.class(); class == nil || class.Type.Body.Field("name") == nil {
		return
	}
	for _, item := range chosen.identity {
		if item.Name == native.Argument(argument) {
			item.Value = attr(ref, outputAttribute, "name")
		}
	}
}

func (t *translator) addView(r *target) {
	view := &target{place: r.place, Resource: &ir.Resource{
		Node: ir.Node{Range: r.Range}, Repetition: r.Repetition, Mode: ir.Lookup, DependsOn: []ir.Expr{&ir.Ref{Range: r.Range, Target: r.Resource}},
	}}
	view.Parent, view.ParentID = nil, nil
	if chosen := genericLookup(view); chosen.obstacle == nil {
		if view.Name = t.freeName(r.Name + "_deployed"); t.become(view, chosen) {
			r.view = view
		}
	}
}

// keepDependencies states those that the resource's place implied, unless a managed resource's arguments carry them.
func (r *target) keepDependencies() {
	stated := &ir.List{Items: slices.Clone(r.DependsOn)}
	if r.Mode == ir.Managed {
		stated.Items = append(stated.Items, r.Body)
	}
	for _, implied := range []ir.Expr{r.Parent, r.ParentID, r.place.Scope} {
		ir.Walk(implied, func(e ir.Expr) bool {
			ref, ok := e.(*ir.Ref)
			if !ok {
				return true
			}
			resource, isResource := ref.Target.(*ir.Resource)
			if isResource && resource.Mode == ir.Managed && !mentions(stated, func(e ir.Expr) bool {
				other, ok := e.(*ir.Ref)
				return ok && other.Target == resource
			}) {
				stated.Items, r.DependsOn = append(stated.Items, ref), append(r.DependsOn, ref)
			}
			return true
		})
	}
}
