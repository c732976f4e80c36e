package azurenative

import (
	"cmp"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/catalog/native"
	"github.com/stackferry/stackferry/ir"
)

// A place is what a resource is and where it stands, kept from before it was translated.
type place struct {
	ir.Location
	armType, apiVersion string
	// names is nil where only an id is known.
	names []ir.Expr
	// kind is that of the body, if it is fixed.
	kind string
	// host is what an extension is attached to, if the module declares that.
	host *place
}

// The positions of values among the segments of the id of a resource in a group.
const (
	subscriptionSegment = 2
	groupSegment        = 4
	namespaceSegment    = 6
)

func segments(id ir.Expr) ir.Expr { return call("split", ir.Text("/"), id) }

func placeOf(r *ir.Resource) place {
	p := place{Location: *r.Location, armType: r.Type, apiVersion: r.APIVersion, names: r.Location.Names}
	p.kind, _ = ir.TextOf(r.Body.Get("kind"))
	if p.names == nil {
		p.Subscription, p.Group = index(segments(p.ID), ir.Number(subscriptionSegment)), index(segments(p.ID), ir.Number(groupSegment))
		for level := range strings.Count(p.armType, "/") {
			p.names = append(p.names, index(segments(p.ID), ir.Number(namespaceSegment+2+2*level)))
		}
	}
	return p
}

func (p *place) isGroup() bool {
	return strings.EqualFold(p.armType, "Microsoft.Resources/resourceGroups")
}

// ownName gives the last segment of the name, if it is fixed.
func (p *place) ownName() string {
	if len(p.names) == 0 {
		return ""
	}
	name, _ := ir.TextOf(p.names[len(p.names)-1])
	return strings.ToLower(name)
}

// isSingleton reports whether Azure has just one such resource under a parent, which its class then knows how to take over.
func (p *place) isSingleton(class *native.Member) bool {
	return len(p.names) > 1 && (class.Names[len(p.names)-1].Fixed != "" || p.ownName() == "default" || p.ownName() == "current")
}

// class finds the class for the resource, and gives the arguments that say which resource it is.
func (p *place) class() (*native.Member, []*ir.Item) {
	return p.find(func(scope native.Scope) *native.Member {
		return cmp.Or(native.Class(p.armType, scope), native.Variant(p.armType, scope, p.kind), native.Variant(p.armType, scope, p.ownName()))
	})
}

func argument(name string, value ir.Expr) *ir.Item {
	return &ir.Item{Node: ir.Node{Range: value.Where()}, Name: native.Argument(name), Value: value}
}

// find picks a member by the resource's scope, and gives the arguments that say which resource it is.
func (p *place) find(inScope func(native.Scope) *native.Member) (*native.Member, []*ir.Item) {
	scope, within := native.InSubscription, p.ParentID
	switch {
	case p.Scope != nil:
		scope, within = native.Anywhere, p.Scope
	case p.Group != nil:
		scope, within = native.InGroup, p.Group
	case isAboveSubscriptions(p.ID):
		scope = native.Anywhere
	}
	m := inScope(scope)
	if m == nil && p.Scope == nil && len(p.names) == 1 && p.ParentID != nil {
		m, within = inScope(native.Anywhere), p.ParentID
	}
	if m == nil || len(m.Names) != len(p.names) || m.ScopeArgument != "" && within == nil {
		return nil, nil
	}
	var identity []*ir.Item
	for i, name := range slices.Backward(m.Names) {
		if given, _ := ir.TextOf(p.names[i]); name.Argument != "" {
			identity = append(identity, argument(name.Argument, p.names[i]))
		} else if !strings.EqualFold(given, name.Fixed) {
			return nil, nil
		}
	}
	if m.ScopeArgument != "" {
		identity = append(identity, argument(m.ScopeArgument, within))
	}
	return m, identity
}

// A route is the part of an id that follows the subscription.
type route struct {
	group, namespace ir.Expr
	// levels has a type and a name in turn, or several of them in one.
	levels []ir.Expr
}

// route gives the way to a resource. Its group is nil if the resource is not known to be in one.
func (p *place) route() route {
	own := route{group: p.Group}
	if types := strings.Split(p.armType, "/"); len(p.names) > 0 {
		own.namespace = ir.Text(types[0])
		for i, name := range p.names {
			own.levels = append(own.levels, ir.Text(types[i+1]), name)
		}
	} else {
		own.namespace = index(segments(p.ID), ir.Number(namespaceSegment))
		own.levels = []ir.Expr{afterNamespace(call("dirname", call("dirname", p.ID))), call("basename", call("dirname", p.ID)), call("basename", p.ID)}
	}
	var host route
	switch {
	case p.Scope == nil:
		return own
	case p.host != nil:
		host = p.host.route()
	case !isAboveResources(p.Scope):
		host = route{index(segments(p.Scope), ir.Number(groupSegment)), index(segments(p.Scope), ir.Number(namespaceSegment)), []ir.Expr{afterNamespace(p.Scope)}}
	}
	// To the generic resource, an extension is a child of what it is attached to.
	host.levels = slices.Concat(host.levels, []ir.Expr{ir.Text("providers"), own.namespace}, own.levels)
	return host
}

// outline gives the fixed text of an id, in lower case and with "*" for each part that is computed.
func outline(id ir.Expr) string {
	id = inline(id)
	if fixed, ok := ir.TextOf(id); ok {
		return strings.ToLower(fixed)
	}
	template, ok := id.(*ir.Template)
	if !ok {
		return "*"
	}
	var spelled strings.Builder
	for _, part := range template.Parts {
		if _, isName := part.(*ir.Ref); isName && spelled.Len() > 0 { // only the start of an id is worth following
			spelled.WriteString("*")
		} else {
			spelled.WriteString(outline(part))
		}
	}
	return spelled.String()
}

// isAboveSubscriptions reports whether an id is written out as one in a management group or in the tenant.
func isAboveSubscriptions(id ir.Expr) bool {
	return outline(id) == "/" || strings.HasPrefix(outline(id), "/providers/")
}

// isAboveResources reports whether an id is written out as that of a group, a subscription or what is above them.
func isAboveResources(id ir.Expr) bool {
	spelled := outline(id)
	return isAboveSubscriptions(id) || strings.HasPrefix(spelled, "/subscriptions/") && !strings.Contains(spelled, "/providers/")
}

// genericIdentity gives the arguments that tell the generic resource or look-up what it stands for. It gives nil outside a group.
func (p *place) genericIdentity() []*ir.Item {
	r := p.route()
	if r.group == nil {
		return nil
	}
	version, last := p.Version, len(r.levels)-1
	if version == nil {
		version = ir.Text(p.apiVersion)
	}
	return []*ir.Item{
		argument("resourceName", r.levels[last]), argument("resourceGroupName", r.group), argument("resourceProviderNamespace", r.namespace),
		argument("parentResourcePath", joined(r.levels[:last-1]...)), argument("resourceType", r.levels[last-1]), argument("apiVersion", version),
	}
}

func afterNamespace(id ir.Expr) ir.Expr {
	return call("join", ir.Text("/"), call("slice", segments(id), ir.Number(namespaceSegment+1), call("length", segments(id))))
}
