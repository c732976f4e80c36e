package resolve

import (
	"cmp"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/azure"
	"github.com/stackferry/stackferry/ir"
)

// place is an id taken apart. What is nil is that of the module.
type place struct {
	kind                string
	names               []ir.Expr
	subscription, group ir.Expr
	// scope is the id that the provider's part follows, where that is not a group's.
	scope ir.Expr
	// id is set, and names is not, where the id cannot be taken apart.
	id ir.Expr
}

func (p place) isGroup() bool { return strings.EqualFold(p.kind, azure.GroupType) && p.scope == nil }

// base is the id that the part of the resource's provider follows.
func (s scope) base(p place) ir.Expr {
	switch {
	case p.scope != nil:
		return p.scope
	case p.isGroup():
		return s.subscriptionPath(p.subscription)
	case p.group != nil:
		return s.idOf(place{kind: azure.GroupType, names: []ir.Expr{p.group}, subscription: p.subscription})
	case p.subscription != nil && s.target == ir.GroupScope:
		return s.base(place{subscription: p.subscription, group: s.ambient(groupName)})
	case p.subscription != nil || s.target == ir.SubscriptionScope:
		return s.subscriptionPath(p.subscription)
	case s.target == ir.GroupScope:
		return s.ambient(groupID)
	case s.target == ir.ManagementGroupScope:
		return s.managementGroupPath()
	}
	return ir.Text("")
}

// idOf spells an id as text in which each parent's id is one part, so that linking can replace any of them.
func (s scope) idOf(p place) ir.Expr {
	if p.names == nil {
		return p.id
	}
	id, types := s.base(p), strings.Split(p.kind, "/")
	for i, name := range p.names {
		step := "/" + types[i+1] + "/"
		if p.isGroup() {
			step = "/resourceGroups/"
		} else if i == 0 {
			step = "/providers/" + types[0] + step
		}
		id = template(id, ir.Text(step), name)
		s.built[id] = s
	}
	return id
}

// locate gives a place the form that it has in the result.
func (s scope) locate(p place) *ir.Location {
	l := &ir.Location{Names: p.names, Group: p.group, Subscription: p.subscription, ID: s.idOf(p)}
	if l.Subscription == nil && !s.isRoot() && p.scope == nil && p.names != nil && (s.target == ir.GroupScope || s.target == ir.SubscriptionScope) {
		l.Subscription = s.ambient(subscriptionID)
	}
	if p.names == nil {
		return l
	}
	l.ParentID = l.ID.(*ir.Template).Parts[0]
	if scope := s.pattern(cmp.Or(p.scope, ir.Expr(ir.Text("")))); strings.Contains(scope, "/providers/") || strings.HasPrefix(scope, atomStart) {
		l.Scope = p.scope
	} else if l.Group == nil && p.scope == nil && !p.isGroup() && s.target == ir.GroupScope {
		l.Group = s.ambient(groupName)
	}
	if text, ok := ir.TextOf(l.ParentID); ok && text == "" {
		l.ParentID = ir.Text("/")
	}
	return l
}

// segments splits text at the slashes that are written out in it, and in the locals that it reads.
func (s scope) segments(e ir.Expr) []ir.Expr {
	parts := [][]ir.Expr{nil}
	var visit func(ir.Expr)
	visit = func(e ir.Expr) {
		last := len(parts) - 1
		text, isText := ir.TextOf(e)
		joined, isTemplate := e.(*ir.Template)
		switch {
		case !strings.Contains(s.pattern(e), "/") || len(parts) > 100:
			parts[last] = append(parts[last], e)
		case isText:
			for i, piece := range strings.Split(text, "/") {
				if i > 0 {
					parts = append(parts, nil)
				}
				if piece != "" {
					parts[len(parts)-1] = append(parts[len(parts)-1], ir.Text(piece))
				}
			}
		case isTemplate:
			for _, part := range joined.Parts {
				visit(part)
			}
		case localOf(e) != nil:
			visit(localOf(e).Value)
		case isCall(e, "lower", "upper", "tostring"):
			call := e.(*ir.Call)
			visit(template(between(each(s.segments(call.Args[0]), func(piece ir.Expr) ir.Expr { return reduce(apply(call.Function.Name, piece)) }), "/")...))
		default:
			visit(s.plain.simplify(e))
		}
	}
	visit(e)
	return each(parts, func(pieces []ir.Expr) ir.Expr {
		if len(pieces) == 1 {
			return s.joined(pieces)
		}
		return flattened(template(pieces...))
	})
}

// namesOf splits a full name into so many. A part that is not constant may hold slashes too.
func (s scope) namesOf(name ir.Expr, count int) []ir.Expr {
	if count == 1 {
		return []ir.Expr{name}
	}
	if names := s.segments(name); len(names) == count {
		return names
	}
	names := make([]ir.Expr, count)
	for i := range names {
		names[i] = formula(`split("/", a)[b]`, name, ir.Number(i))
	}
	return names
}

// placed gives a place its type and names. A type may hold that of an extension: "vaults/providers/locks".
func (s scope) placed(p place, kind string, names []ir.Expr) place {
	p.kind, p.names = kind, names
	types := strings.Split(kind, "/")
	if at := slices.IndexFunc(types, func(t string) bool { return strings.EqualFold(t, "providers") }); at > 1 && at < len(names) {
		if namespace, ok := ir.TextOf(s.plain.simplify(names[at-1])); ok {
			p.kind, p.names = strings.Join(types[:at], "/"), names[:at-1]
			return s.placed(place{scope: s.idOf(p)}, namespace+"/"+strings.Join(types[at+1:], "/"), names[at:])
		}
	}
	return p
}

// parseID takes apart a full id, or one that starts at its namespace.
func (s scope) parseID(id ir.Expr) (p place, ok bool) {
	if local := localOf(id); local != nil {
		return s.parseID(local.Value)
	} else if choice, isChoice := id.(*ir.Conditional); isChoice {
		return s.parseChoice(choice)
	}
	segments := s.segments(id)
	words := each(segments, func(e ir.Expr) string { text, _ := ir.TextOf(s.plain.simplify(e)); return text })
	isWord := func(i int, word string) bool { return i < len(words) && strings.EqualFold(words[i], word) }
	start := len(words) - 3
	for start > 0 && (!isWord(start-1, "providers") || !strings.Contains(words[start], ".")) {
		start -= 2
	}
	inGroup := isWord(1, "subscriptions") && isWord(3, "resourceGroups")
	if inGroup && len(words) > 4 && !s.same(segments[2], s.ambients[subscriptionID]) {
		p.subscription = segments[2]
	}
	switch {
	case inGroup && len(words) == 5:
		p.kind, p.names = azure.GroupType, segments[4:]
		return p, true
	case start < 0 || !strings.Contains(words[start], "."):
		return p, false
	case inGroup && start == 6 && !s.same(segments[4], s.ambients[groupName]):
		p.group = segments[4]
	case start > 0 && (!inGroup || start != 6):
		p = place{scope: flattened(template(between(segments[:start-1], "/")...))}
	}
	for p.kind, start = words[start], start+1; start < len(words); start += 2 {
		if words[start] == "" {
			return p, false
		}
		p.kind, p.names = p.kind+"/"+words[start], append(p.names, segments[start+1])
	}
	return p, true
}

// parseChoice takes apart a choice between the ids of two resources of one type in groups.
func (s scope) parseChoice(choice *ir.Conditional) (place, bool) {
	if s.sizeOf(s.plain.simplify(choice)) > maxExpressionSize {
		return place{}, false
	}
	then, ok := s.parseID(choice.Then)
	otherwise, both := s.parseID(choice.Else)
	if !ok || !both || !strings.EqualFold(then.kind, otherwise.kind) || then.scope != nil || otherwise.scope != nil || s.target != ir.GroupScope {
		return place{}, false
	}
	either := func(a, b ir.Expr, own ambient) ir.Expr {
		if s.same(a, b) {
			return a
		} else if a == nil || b == nil {
			a, b = cmp.Or(a, s.ambient(own)), cmp.Or(b, s.ambient(own))
		}
		return s.choose(choice.Test, a, b)
	}
	p := place{kind: then.kind, subscription: either(then.subscription, otherwise.subscription, subscriptionID), group: either(then.group, otherwise.group, groupName)}
	for i := range then.names {
		p.names = append(p.names, either(then.names[i], otherwise.names[i], ""))
	}
	return p, true
}

// identifier has the functions that make ids, and the one that reads a secret.
func (a operands) identifier() ir.Expr {
	if a.name == ir.KeyVaultSecret {
		return a.secret(a.at, a.args...)
	}
	if !strings.HasSuffix(strings.ToLower(a.name), "resourceid") {
		return nil
	}
	first := map[bool]int{true: 1}[a.name == "extensionResourceId"]
	at := first + slices.IndexFunc(a.args[first:], func(arg ir.Expr) bool {
		return strings.Contains(a.keys.pattern(a.defaults.simplify(arg), false), "/")
	})
	if a.name != "resourceId" && len(a.args) == first+2 || len(a.args) == 2 {
		at = first
	}
	if at < first || at == len(a.args)-1 {
		return a.needsConstant("resource type")
	}
	where, names := a.scopeOfID(a.args[:at]), a.args[at+1:]
	kind, fixed := a.constant(at)
	if kind = strings.TrimRight(kind, "/"); fixed && strings.Count(kind, "/") == len(names) {
		if strings.EqualFold(kind, azure.GroupType) && a.name == "subscriptionResourceId" {
			where = place{subscription: append(slices.Clip(a.args[:at]), nil)[0]}
		} else if strings.EqualFold(kind, azure.GroupType) && a.target == ir.GroupScope {
			where = place{scope: a.base(where)}
		}
		return a.idOf(a.placed(where, kind, names))
	}
	types := a.namesOf(formula(`trimsuffix(a, "/")`, a.args[at]), len(names)+1)
	parts := []ir.Expr{a.base(where), ir.Text("providers"), types[0]}
	for i, name := range names {
		parts = append(parts, types[i+1], name)
	}
	return template(between(parts, "/")...)
}

// scopeOfID reads the arguments that stand before the type.
func (a operands) scopeOfID(before []ir.Expr) (p place) {
	last := append([]ir.Expr{nil}, before...)[len(before)]
	switch a.name {
	case "extensionResourceId":
		p.scope = last
	case "tenantResourceId":
		p.scope = ir.Text("")
	case "subscriptionResourceId":
		p.scope = a.subscriptionPath(last)
	case "managementGroupResourceId":
		if last == nil {
			last = a.ambient(managementGroupName)
		}
		p.scope = template(ir.Text("/providers/"+managementGroupType+"/"), last)
	default:
		if len(before) > 1 && !a.same(before[0], a.ambients[subscriptionID]) {
			p.subscription = before[0]
		}
		if !a.same(last, a.ambients[groupName]) {
			p.group = last
		}
		if last == nil && a.target == ir.ManagementGroupScope {
			p.scope = ir.Text("")
		}
	}
	return p
}
