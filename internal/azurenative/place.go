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
}

// The positions of values among the segments of the id of a resource in a group.
const (
	subscriptionSegment = 2
	groupSegment        = 4
	namespaceSegment    = 6
)

func segments(id ir.Expr) ir.Expr { return call("split", text("/"), id) }

func placeOf(r *ir.Resource) place {
	p := place{Location: *r.Location, armType: r.Type, apiVersion: r.APIVersion, names: r.Location.Names}
	p.kind, _ = ir.TextOf(r.Body.Get("kind"))
	if p.names == nil {
		p.Subscription, p.Group = index(segments(p.ID), number(subscriptionSegment)), index(segments(p.ID), number(groupSegment))
		for level := range strings.Count(p.armType, "/") {
			p.names = append(p.names, index(segments(p.ID), number(namespaceSegment+2+2*level)))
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
	if p.Scope != nil {
		scope, within = native.Anywhere, p.Scope
	} else if p.Group != nil {
		scope, within = native.InGroup, p.Group
	}
	m := inScope(scope)
	if m == nil && p.Scope == nil && len(p.names) == 1 && p.ParentID != nil {
		m, within = inScope(native.Anywhere), p.ParentID
	}
	if m == nil || len(m.Names) != len(p.names) {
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

// genericIdentity gives the arguments that tell the generic resource or look-up what it stands for. It gives nil outside a group.
func (p *place) genericIdentity() []*ir.Item {
	if p.Group == nil {
		return nil
	}
	var namespace, typ, name ir.Expr
	var parents []ir.Expr
	if levels := strings.Split(p.armType, "/"); len(p.names) > 0 {
		namespace, typ, name = text(levels[0]), text(levels[len(levels)-1]), p.names[len(p.names)-1]
		for i, parent := range p.names[:len(p.names)-1] {
			parents = append(parents, text(levels[i+1]), parent)
		}
	} else {
		namespace, typ, name = index(segments(p.ID), number(namespaceSegment)), call("basename", call("dirname", p.ID)), call("basename", p.ID)
		parents = []ir.Expr{afterNamespace(call("dirname", call("dirname", p.ID)))}
	}
	if p.Scope != nil { // to the generic resource, an extension is a child of what it is attached to
		parents = append([]ir.Expr{afterNamespace(p.Scope), text("providers"), namespace}, parents...)
		namespace = index(segments(p.Scope), number(namespaceSegment))
	}
	version := p.Version
	if version == nil {
		version = text(p.apiVersion)
	}
	return []*ir.Item{
		argument("resourceName", name), argument("resourceGroupName", p.Group), argument("resourceProviderNamespace", namespace),
		argument("parentResourcePath", joined(parents...)), argument("resourceType", typ), argument("apiVersion", version),
	}
}

func afterNamespace(id ir.Expr) ir.Expr {
	return call("join", text("/"), call("slice", segments(id), number(namespaceSegment+1), call("length", segments(id))))
}
