package lift

import (
	"fmt"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/azapi"
	"github.com/stackferry/stackferry/internal/azure"
	"github.com/stackferry/stackferry/ir"
)

// The places of the parts of /subscriptions/S/resourceGroups/G/providers/NAMESPACE/TYPE/NAME.
const (
	subscriptionPlace = 2
	groupPlace        = 4
)

// key spells an expression so that two which must have the same value mostly look the same.
func (s scope) key(e ir.Expr) string {
	var key strings.Builder
	ir.Walk(s.inlined(e), func(e ir.Expr) bool {
		switch e := e.(type) {
		case *ir.Literal:
			key.WriteString(e.Value.GoString())
		case *ir.Ref:
			key.WriteString(e.Target.Address())
		case *ir.Attr:
			key.WriteString(e.Name)
		case *ir.Binary:
			key.WriteString(string(e.Op))
		case *ir.Call:
			fmt.Fprint(&key, e.Function.Name, len(e.Args))
		case *ir.Context:
			key.WriteString(string(e.Kind))
		case *ir.SymbolRef:
			key.WriteString(e.Symbol.Name)
		}
		fmt.Fprintf(&key, "%T;", e)
		return true
	})
	return key.String()
}

func text(parts ...ir.Expr) ir.Expr {
	if len(parts) == 1 {
		return parts[0]
	}
	return &ir.Template{Parts: parts}
}

// ownSubscription stands for the id of the subscription that the provider works in.
func ownSubscription() ir.Expr { return &ir.Context{Kind: ir.SubscriptionID} }

// segments splits an id at its slashes, through locals and the ids of other resources.
func (s scope) segments(id ir.Expr) []ir.Expr {
	parts := [][]ir.Expr{nil}
	var visit func(ir.Expr)
	visit = func(e ir.Expr) {
		written, isText := ir.TextOf(e)
		if isText {
			for i, piece := range strings.Split(written, "/") {
				if i > 0 {
					parts = append(parts, nil)
				}
				if piece != "" {
					parts[len(parts)-1] = append(parts[len(parts)-1], ir.Text(piece))
				}
			}
			return
		}
		inner := s.partsOfID(e)
		if inner == nil || s.spent() {
			parts[len(parts)-1] = append(parts[len(parts)-1], e)
			return
		}
		for _, part := range inner {
			visit(part)
		}
	}
	visit(id)
	return each(parts, func(pieces []ir.Expr) ir.Expr { return text(pieces...) })
}

// partsOfID gives the texts that an expression joins, or nil.
func (s scope) partsOfID(e ir.Expr) []ir.Expr {
	if local := localOf(e); local != nil && s.partsOfID(local.Value) != nil && len(s.segments(local.Value)) > 1 {
		return []ir.Expr{local.Value}
	} else if joined, ok := e.(*ir.Template); ok {
		return joined.Parts
	} else if _, ok := ir.TextOf(e); ok {
		return []ir.Expr{e}
	}
	read, ok := e.(*ir.Attr)
	if !ok {
		return nil
	}
	whole, key := read.Of, ir.Expr(nil)
	if instance, ok := whole.(*ir.Index); ok {
		whole, key = instance.Of, instance.Key
	}
	r, _ := ir.TargetOf(whole).(*ir.Resource)
	if _, direct := whole.(*ir.Ref); !direct || r == nil || !isAzAPI(r) {
		return nil
	}
	switch {
	case r.Type == azapi.ClientConfigType && read.Name == "subscription_id":
		return []ir.Expr{ownSubscription()}
	case r.Type == azapi.ClientConfigType && read.Name == "subscription_resource_id":
		return []ir.Expr{ir.Text("/subscriptions/"), ownSubscription()}
	case read.Name != "id" || r.Type == azapi.ClientConfigType:
		return nil
	}
	return []ir.Expr{ir.Rewrite(s.idOf(r), func(e ir.Expr) ir.Expr {
		context, _ := e.(*ir.Context)
		switch {
		case context == nil || context.Kind == ir.SubscriptionID:
			return nil
		case context.Kind == ir.EachValue && s.kindOf(r.ForEach) != setKind:
			return &ir.Index{Of: r.ForEach, Key: key}
		}
		return key
	})}
}

func isAzAPI(r *ir.Resource) bool { return strings.HasPrefix(r.Type, azapi.Provider+"_") }

// versionedType splits the argument type. The version may be computed; the type is empty if it is.
func (s scope) versionedType(r *ir.Resource) (kind string, version ir.Expr) {
	parts := []ir.Expr{s.inlined(r.Body.Get("type"))}
	if value, ok := s.constant(parts[0]); ok {
		parts[0] = ir.Constant(value)
	} else if joined, ok := r.Body.Get("type").(*ir.Template); ok {
		parts = joined.Parts
	}
	start, _ := ir.TextOf(parts[0])
	kind, written, found := strings.Cut(start, "@")
	if !found {
		return "", nil
	}
	if written == "" && len(parts) > 1 {
		return kind, text(parts[1:]...)
	}
	return kind, text(slices.Concat([]ir.Expr{ir.Text(written)}, parts[1:])...)
}

// idOf spells the id of a resource of azapi's.
func (s scope) idOf(r *ir.Resource) ir.Expr {
	if id := r.Body.Get("resource_id"); id != nil {
		return id
	}
	kind, _ := s.versionedType(r)
	parent, name, step := r.Body.Get("parent_id"), r.Body.Get("name"), "/providers/"+kind+"/"
	if parent == nil {
		parent = text(ir.Text("/subscriptions/"), ownSubscription())
	} else if written, _ := ir.TextOf(parent); written == "/" {
		parent = ir.Text("")
	}
	if name == nil {
		name = ir.Text("")
	}
	if strings.EqualFold(kind, azure.GroupType) {
		step = "/resourceGroups/"
	} else if strings.Count(kind, "/") > 1 {
		step = kind[strings.LastIndex(kind, "/"):] + "/"
	}
	return text(parent, ir.Text(step), name)
}

func isWord(segments []ir.Expr, i int, word string) bool {
	if i < 0 || i >= len(segments) {
		return false
	}
	written, _ := ir.TextOf(segments[i])
	return strings.EqualFold(written, word)
}

func joinSegments(segments []ir.Expr) ir.Expr {
	var parts []ir.Expr
	for _, segment := range segments {
		parts = append(parts, ir.Text("/"), segment)
	}
	return text(parts[1:]...)
}

// groupOf gives the id of the group that an id is in, or nil. What stands before the first provider and is not written out is taken for one.
func (s scope) groupOf(id ir.Expr) ir.Expr {
	segments := s.segments(id)
	switch {
	case isWord(segments, groupPlace-1, "resourceGroups") && len(segments) > groupPlace:
		return joinSegments(segments[:groupPlace+1])
	case len(segments) > 1 && s.key(segments[0]) == s.key(text()):
		return nil
	}
	return segments[0]
}

func (s scope) sameID(a, b ir.Expr) bool {
	return a != nil && b != nil && strings.EqualFold(s.key(joinSegments(s.segments(a))), s.key(joinSegments(s.segments(b))))
}

func (s scope) isGroup(r *ir.Resource) bool {
	kind, _ := s.versionedType(r)
	return strings.EqualFold(kind, azure.GroupType)
}

// isOutside reports whether a resource is deployed to the subscription, and not into a group.
func (m *module) isOutside(r *ir.Resource) bool {
	s := scope{module: m}
	return isAzAPI(r) && r.Mode == ir.Managed && (s.isGroup(r) || s.groupOf(s.idOf(r)) == nil)
}

func (m *module) makesOnlyGroupResources() bool {
	return !slices.ContainsFunc(ir.All[*ir.Resource](m.source), m.isOutside)
}

// findHome gives the group of the module's first resource that is in one, or else the group whose id the module spells out.
func (m *module) findHome() ir.Expr {
	s := scope{module: m}
	for _, r := range ir.All[*ir.Resource](m.source) {
		if isAzAPI(r) && r.Mode == ir.Managed && !m.isOutside(r) {
			return s.groupOf(s.idOf(r))
		}
	}
	for _, input := range ir.All[*ir.Input](m.source) {
		if input.Name == azapi.GroupInput && m.makesOnlyGroupResources() && len(m.program.Modules) == 1 {
			return text(ir.Text("/subscriptions/"), ownSubscription(), ir.Text("/resourceGroups/"), &ir.Ref{Target: input})
		}
	}
	return nil
}

// takeHomeFromDeployment lets a variable that only names the group stand for the group that the template is deployed into.
func (m *module) takeHomeFromDeployment() bool {
	segments, member := scope{module: m}.segments(m.home), "id"
	if len(segments) > 1 {
		member = "name"
	}
	read, _ := segments[len(segments)-1].(*ir.Ref)
	if read == nil || !m.makesOnlyGroupResources() || len(segments) > 1 && !isOwnSubscription(segments[subscriptionPlace]) {
		return false
	}
	input, ok := read.Target.(*ir.Input)
	if ok {
		m.values[input] = attr(arm("resourceGroup"), member)
		m.note(input.Range, "the variable "+input.Name+" becomes the resource group that the template is deployed into", "")
	}
	return ok
}

func isOwnSubscription(e ir.Expr) bool {
	context, ok := e.(*ir.Context)
	return ok && context.Kind == ir.SubscriptionID
}

// place gives a resource its full name, and the scope that it is attached to.
func (s scope) place(r *ir.Resource, kind string, p *ir.Placement) {
	segments, levels := s.segments(s.idOf(r)), strings.Count(kind, "/")
	start := len(segments) - 2*levels - 2
	switch {
	case s.isGroup(r):
		start = subscriptionPlace + 1
		p.Name = s.as(textKind, segments[len(segments)-1])
	case !isWord(segments, start, "providers"):
		p.Name = s.gap("the parent of the resource is not known until it is deployed", "Write parent_id out, or take it from a resource of the same module.")
		return
	default:
		var names []ir.Expr
		for i := start + 3; i < len(segments); i += 2 {
			names = append(names, segments[i])
		}
		p.Name = s.as(textKind, joinSegments(names))
	}
	group := s.groupOf(s.idOf(r))
	inGroup := group != nil && !s.isGroup(r)
	switch {
	case inGroup && !s.sameID(group, s.home) || !inGroup && s.home != nil:
		s.gap("the resource is not in the resource group that the rest of its module is in", "Move it to a module of its own.")
	case inGroup && start > len(s.segments(group)):
		p.Scope = s.lift(joinSegments(segments[len(s.segments(group))+1 : start]))
	case !inGroup && (start != subscriptionPlace+1 || !isWord(segments, 1, "subscriptions")):
		s.gap("the resource is neither in a resource group nor directly in a subscription", "")
	case !inGroup && !isOwnSubscription(segments[subscriptionPlace]) && s.modules[s.source] == nil:
		s.note(s.at, "the resource is made in the subscription that the template is deployed to", "Deploy it to the one that parent_id names.")
	}
}

// liftID uses resourceId for what is in the template's own group.
func (s scope) liftID(id ir.Expr) ir.Expr {
	group, segments := s.groupOf(id), s.segments(id)
	if !s.sameID(group, s.home) {
		return s.lift(joinSegments(segments))
	}
	rest := segments[len(s.segments(group)):]
	if len(rest) == 0 {
		return attr(arm("resourceGroup"), "id")
	}
	var types []string
	args := []ir.Expr{nil}
	for i, segment := range rest[1:] {
		written, isText := ir.TextOf(segment)
		if i > 0 && i%2 == 0 {
			args = append(args, s.as(textKind, segment))
		} else if types = append(types, written); !isText || isWord(rest, i+1, "providers") || len(rest)%2 == 1 {
			return joined([]ir.Expr{attr(arm("resourceGroup"), "id"), ir.Text("/"), s.lift(joinSegments(rest))})
		}
	}
	args[0] = ir.Text(strings.Join(types, "/"))
	return arm("resourceId", args...)
}
