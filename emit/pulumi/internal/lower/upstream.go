package lower

import (
	"slices"

	"github.com/stackferry/stackferry/ir"
)

// A tracer visits, once each, the declarations that values come from, in and out of modules.
type tracer struct {
	*planner
	// visit says whether to go on to what the declaration itself reads.
	visit func(*unit, ir.Declaration) bool
	seen  map[ir.Declaration]bool
}

func (p *planner) upstream(u *unit, e ir.Expr, visit func(*unit, ir.Declaration) bool) {
	ir.Walk(e, (&tracer{p, visit, map[ir.Declaration]bool{}}).within(u))
}

func (t *tracer) within(u *unit) func(ir.Expr) bool {
	return func(e ir.Expr) bool {
		switch e := e.(type) {
		case *ir.Attr:
			if ref, ok := e.Of.(*ir.Ref); ok {
				t.declaration(u, ref.Target, e.Name)
				return false
			}
		case *ir.Ref:
			t.declaration(u, e.Target, "")
		}
		return true
	}
}

// declaration follows a reference. attribute narrows one to a module call down to one output.
func (t *tracer) declaration(u *unit, d ir.Declaration, attribute string) {
	if call, ok := d.(*ir.ModuleCall); ok {
		if call.Module != nil {
			for _, output := range ir.All[*ir.Output](call.Module) {
				if attribute == "" || call.Repeated() || attribute == output.Name {
					t.declaration(t.units[call.Module], output, "")
				}
			}
		}
		return
	}
	if t.seen[d] {
		return
	}
	if t.seen[d] = true; !t.visit(u, d) {
		return
	}
	input, isInput := d.(*ir.Input)
	if !isInput {
		ir.WalkDeclaration(d, t.within(u))
		return
	}
	for _, from := range u.callers {
		ir.Walk(from.call.Arguments.Get(input.Name), t.within(from.unit))
		ir.Walk(from.call.ForEach, t.within(from.unit))
	}
}

// findCreatedFirst spreads create_before_destroy to all that such a resource depends on, as Terraform does.
func (p *planner) findCreatedFirst(units []*unit) {
	p.createdFirst = map[*ir.Resource]bool{}
	t := &tracer{planner: p, seen: map[ir.Declaration]bool{}, visit: func(_ *unit, d ir.Declaration) bool {
		if resource, ok := d.(*ir.Resource); ok {
			p.createdFirst[resource] = true
		}
		return true
	}}
	for _, u := range units {
		creates := slices.DeleteFunc(ir.All[*ir.Resource](u.source), func(r *ir.Resource) bool { return !r.Lifecycle.CreateBeforeDestroy })
		for _, resource := range creates {
			t.declaration(u, resource, "")
		}
	}
}
