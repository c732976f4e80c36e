package analysis

import "github.com/stackferry/stackferry/ir"

// edges calls follow for each vertex that v depends on.
func (g *graph) edges(v vertex, follow func(vertex)) {
	switch d := v.declaration.(type) {
	case *ir.ModuleCall:
		g.callEdges(v, d, follow)
	case *ir.Resource:
		g.resourceEdges(d, follow)
	case *ir.Output:
		ir.WalkDeclaration(d, reads(follow))
		waits(d.DependsOn, follow)
	default:
		ir.WalkDeclaration(d, reads(follow))
	}
}

// resourceEdges lets what runs after a resource is made read that resource.
func (g *graph) resourceEdges(r *ir.Resource, follow func(vertex)) {
	before := *r
	before.Connection, before.Provisioners = nil, nil
	before.Lifecycle.Postconditions, before.Lifecycle.ActionTriggers = nil, nil
	ir.WalkDeclaration(&before, reads(follow))
	after := ir.Resource{Connection: r.Connection, Provisioners: r.Provisioners}
	after.Lifecycle.Postconditions = r.Lifecycle.Postconditions
	ir.WalkDeclaration(&after, reads(func(next vertex) {
		if next.declaration != r {
			follow(next)
		}
	}))
	waits(r.DependsOn, follow)
	if provider := g.providers[r.Provider]; provider != nil {
		follow(vertex{declaration: provider})
	}
}

func (g *graph) callEdges(v vertex, call *ir.ModuleCall, follow func(vertex)) {
	called := g.graphs[call.Module]
	switch v.part {
	case instances:
		ir.Walk(call.Count, reads(follow))
		ir.Walk(call.ForEach, reads(follow))
		for _, e := range call.DependsOn {
			ir.Walk(e, reads(follow))
		}
		waits(call.DependsOn, follow)
		return
	case argument:
		ir.Walk(call.Arguments.Get(v.name), reads(follow))
	case completion:
		if call.Arguments != nil {
			for _, item := range call.Arguments.Items {
				follow(vertex{call, argument, item.Name})
			}
		}
	case whole:
		if call.Module != nil {
			for _, o := range ir.All[*ir.Output](call.Module) {
				follow(vertex{call, output, o.Name})
			}
		}
	case output:
		if called != nil && called.done && called.outputs[v.name] != nil {
			needed := called.visit(vertex{declaration: called.outputs[v.name]})
			for bit, input := range called.inputs {
				if needed != nil && needed.Bit(bit) == 1 {
					follow(vertex{call, argument, input.Name})
				}
			}
		}
	}
	follow(vertex{declaration: call, part: instances})
}

// waits follows the module calls that depends_on names as a whole to their completion.
func waits(dependsOn []ir.Expr, follow func(vertex)) {
	for _, e := range dependsOn {
		if instance, ok := e.(*ir.Index); ok {
			e = instance.Of
		}
		if call := callOf(e); call != nil {
			follow(vertex{declaration: call, part: completion})
		}
	}
}

func callOf(e ir.Expr) *ir.ModuleCall {
	if ref, ok := e.(*ir.Ref); ok {
		call, _ := ref.Target.(*ir.ModuleCall)
		return call
	}
	return nil
}

// selection returns what e takes a named member of, with that name.
func selection(e ir.Expr) (ir.Expr, string) {
	switch e := e.(type) {
	case *ir.Attr:
		return e.Of, e.Name
	case *ir.Index:
		if key, ok := ir.TextOf(e.Key); ok {
			return e.Of, key
		}
	}
	return nil, ""
}

// reads returns a visitor that follows each reference, to one output where that is all it takes of a module call.
func reads(follow func(vertex)) func(ir.Expr) bool {
	var visit func(ir.Expr) bool
	visit = func(e ir.Expr) bool {
		switch e := e.(type) {
		case *ir.Ref:
			follow(vertex{declaration: e.Target})
			return false
		case *ir.Splat:
			if call, name := callOf(e.Of), firstAttribute(e.Each); call != nil && call.ForEach == nil && name != "" {
				follow(vertex{call, output, name})
				ir.Walk(e.Each, visit)
				return false
			}
		}
		of, name := selection(e)
		if call := callOf(of); call != nil && !call.Repeated() {
			follow(vertex{call, output, name})
			return false
		}
		if instance, ok := of.(*ir.Index); ok {
			if call := callOf(instance.Of); call != nil && call.Repeated() {
				follow(vertex{call, output, name})
				ir.Walk(instance.Key, visit)
				return false
			}
		}
		return true
	}
	return visit
}

// firstAttribute returns the attribute that a splat's chain takes of its element, if it starts with one.
func firstAttribute(each ir.Expr) string {
	switch e := each.(type) {
	case *ir.Attr:
		if _, ok := e.Of.(*ir.SymbolRef); ok {
			return e.Name
		}
		return firstAttribute(e.Of)
	case *ir.Index:
		return firstAttribute(e.Of)
	case *ir.Splat:
		return firstAttribute(e.Of)
	}
	return ""
}
