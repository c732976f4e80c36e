package resolve

import (
	"slices"
	"strings"

	"github.com/stackferry/stackferry/ir"
)

// earlyDeclarations finds what must be known before anything is deployed, or letter for letter: all that
// goes into a loop, a name or a hash. An id in one of these stays text.
func (r *resolver) earlyDeclarations() map[ir.Declaration]bool {
	early, owners := map[ir.Declaration]bool{}, map[ir.Declaration]*module{}
	var visit func(ir.Expr) bool
	mark := func(d ir.Declaration) {
		if early[d] {
			return
		}
		early[d] = true
		switch d := d.(type) {
		case *ir.Local, *ir.Output:
			ir.WalkDeclaration(d, visit)
		case *ir.Input:
			for _, call := range owners[d].calls {
				ir.Walk(call.Arguments.Get(d.Name), visit)
			}
		}
	}
	visit = func(e ir.Expr) bool {
		if output := outputRead(e); output != nil {
			mark(output)
		} else if read, ok := e.(*ir.Ref); ok {
			mark(read.Target)
		}
		return true
	}
	for _, m := range r.modules {
		for _, d := range m.result.Declarations {
			owners[d] = m
		}
	}
	for d := range owners {
		if repetition := repetitionOf(d); repetition != nil {
			ir.Walk(repetition.Count, visit)
			ir.Walk(repetition.ForEach, visit)
		}
		if resource, ok := d.(*ir.Resource); ok && resource.Location != nil && resource.Mode == ir.Managed {
			ir.Walk(resource.Location.ID, visit)
		}
	}
	ir.Walk(list(r.exact...), visit)
	return early
}

// outputRead returns the output of a module that an expression reads, or nil.
func outputRead(e ir.Expr) *ir.Output {
	read, ok := e.(*ir.Attr)
	if !ok {
		return nil
	}
	of := read.Of
	if instance, ok := of.(*ir.Index); ok {
		of = instance.Of
	}
	if whole, ok := of.(*ir.Ref); ok {
		if call, ok := whole.Target.(*ir.ModuleCall); ok {
			return named(ir.All[*ir.Output](call.Module), "output."+read.Name)
		}
	}
	return nil
}

func named[T ir.Declaration](all []T, address string) (found T) {
	if i := slices.IndexFunc(all, func(d T) bool { return d.Address() == address }); i >= 0 {
		return all[i]
	}
	return found
}

func (m *module) reaches(from, to ir.Declaration, seen map[ir.Declaration]bool) bool {
	if from == to || seen[from] {
		return from == to
	}
	seen[from] = true
	return slices.ContainsFunc(m.edges[from], func(next ir.Declaration) bool { return m.reaches(next, to, seen) })
}

// connect adds a dependency, unless that would close a circle.
func (m *module) connect(from, to ir.Declaration) bool {
	if slices.Contains(m.edges[from], to) {
		return true
	}
	if m.reaches(to, from, map[ir.Declaration]bool{}) {
		return false
	}
	m.edges[from] = append(m.edges[from], to)
	return true
}

// link adds dependencies from the surest to the least sure, so that a circle costs one that was only a guess.
func (m *module) link(early map[ir.Declaration]bool) {
	m.edges = map[ir.Declaration][]ir.Declaration{}
	for _, d := range m.result.Declarations {
		if _, isInput := d.(*ir.Input); isInput {
			continue // its rules read it
		}
		m.edges[d] = ir.References(d)
		for _, target := range m.edges[d] {
			if m.reaches(target, d, map[ir.Declaration]bool{}) {
				m.gap(d.Info().Range, "this reads a resource, or a loop of them, that in turn needs this", "Take the read out of the loop.")
			}
		}
	}
	waits := map[ir.Declaration][]ir.Declaration{}
	for _, sure := range []bool{true, false} {
		for _, u := range m.units {
			if u.result != nil {
				waits[u.result] = append(waits[u.result], m.connectUnit(u, sure)...)
			}
		}
	}
	for _, l := range m.lookups {
		for _, u := range m.makers(l) {
			if m.connect(l.Resource, u.result) {
				waits[l.Resource] = append(waits[l.Resource], u.result)
			}
		}
	}
	for _, d := range m.result.Declarations {
		m.linkIDs(d, early)
	}
	for _, d := range m.result.Declarations {
		m.setDependsOn(d, waits[d])
	}
}

func (m *module) connectUnit(u *unit, sure bool) (targets []ir.Declaration) {
	for _, target := range m.awaited(u, sure, map[*unit]bool{}) {
		r, isResource := u.result.(*ir.Resource)
		switch {
		case m.connect(u.result, target.result):
			targets = append(targets, target.result)
		case !sure:
		case target == u && u.count != nil:
			if m.noteOrder(u); isResource {
				r.Location.Serial = true
			}
		default:
			m.gap(u.source.Info().Range, "the resource and one that it depends on each wait for the other, at least as whole loops", "Remove one of the dependencies.")
		}
	}
	return targets
}

// awaited lists the units that dependsOn names for sure, or else those that it may name.
func (m *module) awaited(u *unit, sure bool, seen map[*unit]bool) (units []*unit) {
	seen[u] = true
	visited := map[ir.Expr]bool{}
	var visit func(ir.Expr)
	visit = func(e ir.Expr) {
		if visited[e] {
			return
		}
		visited[e] = true
		var found []*unit
		switch e := m.plain.simplify(e).(type) {
		case *ir.List:
			for _, item := range e.Items {
				visit(item)
			}
		case *ir.Conditional:
			visit(e.Then)
			visit(e.Else)
		case *ir.For:
			visit(e.Value)
		default:
			if found = m.named(e); (found != nil) != sure {
				return
			} else if !sure {
				found = m.likely(e)
			}
		}
		for _, target := range found {
			if target.result != nil {
				units = append(units, target)
			} else if !seen[target] {
				units = append(units, m.awaited(target, sure, seen)...)
			}
		}
	}
	for _, e := range u.waitsFor {
		visit(e)
	}
	return units
}

// named finds what an entry of dependsOn names: by symbol, loop, id or name.
func (m *module) named(entry ir.Expr) (units []*unit) {
	if found, ok := m.bySymbol(entry); ok {
		return []*unit{found.unit}
	}
	for _, u := range m.units {
		if u.placement.Loop != "" && strings.ToLower(u.placement.Loop) == m.pattern(entry) {
			units = append(units, u)
		}
	}
	found := m.matches(entry, false)
	if len(found) > 1 { // a name that several have is less sure than any of them
		return units
	}
	return append(units, each(found, func(i instance) *unit { return i.unit })...)
}

// makers lists the units that may make what a look-up reads, or its parent.
func (m *module) makers(l *lookup) (units []*unit) {
	if l.id == nil {
		return nil
	}
	if l.existing != nil {
		units = append(m.awaited(l.existing, true, map[*unit]bool{}), m.awaited(l.existing, false, map[*unit]bool{})...)
	}
	id := m.pattern(l.id)
	segments := strings.Split(afterProviders(id), "/")
	for _, u := range m.units {
		if u.result != nil && u.child == nil {
			own := strings.Split(afterProviders(m.keys.pattern(u.id, false)), "/")
			if len(own) <= len(segments) && slices.EqualFunc(own, segments[:len(own)], mayEqual) && (!u.place.isGroup() || len(own) == len(segments)) {
				units = append(units, u)
			}
		} else if u.child != nil && u.child.makes(kindIn(id)) {
			units = append(units, u)
		}
	}
	return units
}

func (m *module) makes(kind string) bool {
	return slices.ContainsFunc(m.units, func(u *unit) bool {
		return u.result != nil && strings.HasPrefix(kind+"/", strings.ToLower(u.place.kind)+"/") || u.child != nil && u.child.makes(kind)
	})
}

// linkIDs turns the ids in a declaration into references.
func (m *module) linkIDs(d ir.Declaration, early map[ir.Declaration]bool) {
	replace := func(e ir.Expr) ir.Expr {
		if _, isCallOfAny := e.(*ir.Call); isCallOfAny && !isCall(e, "concat", "merge") {
			return e
		}
		if at, ok := m.built[e]; ok {
			for _, found := range m.matches(e, true) {
				if r, ok := found.result.(*ir.Resource); ok && !r.Location.Update && at.exists(found) && m.connect(d, r) {
					return attr(found.expr(), "id")
				}
			}
		}
		return nil
	}
	linked := func(e ir.Expr) ir.Expr { return ir.Rewrite(e, replace) }
	switch d := d.(type) {
	case *ir.Local, *ir.Output:
		if !early[d] {
			ir.RewriteDeclaration(d, linked)
		}
	case *ir.ModuleCall:
		for _, item := range d.Arguments.Items {
			if !early[named(ir.All[*ir.Input](d.Module), "var."+item.Name)] {
				item.Value = linked(item.Value)
			}
		}
	case *ir.Resource:
		if d.Body = linked(d.Body).(*ir.Object); d.Mode == ir.Managed {
			l := d.Location
			l.ParentID, l.Scope = linked(l.ParentID), linked(l.Scope)
			if parent, ok := l.ParentID.(*ir.Attr); ok && parent.Name == "id" && (l.Scope == nil || len(l.Names) > 1) {
				l.Parent = parent.Of
			}
		}
	}
}

// setDependsOn leaves out what the declaration reads anyway, itself or through locals.
func (m *module) setDependsOn(d ir.Declaration, targets []ir.Declaration) {
	if len(targets) == 0 {
		return
	}
	implied := map[ir.Declaration]bool{}
	var follow func(ir.Declaration)
	follow = func(from ir.Declaration) {
		for _, target := range ir.References(from) {
			// To read one output of a module is not to wait for all of it.
			if _, isLocal := target.(*ir.Local); !implied[target] && !isModuleCall(target) {
				if implied[target] = true; isLocal {
					follow(target)
				}
			}
		}
	}
	if !isModuleCall(d) { // an argument holds up only the part of a module that reads it
		follow(d)
	}
	var waits []ir.Expr
	for _, target := range targets {
		if !implied[target] {
			implied[target], waits = true, append(waits, ref(target))
		}
	}
	switch d := d.(type) {
	case *ir.Resource:
		d.DependsOn = waits
	case *ir.ModuleCall:
		d.DependsOn = waits
	}
}
