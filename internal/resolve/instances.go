package resolve

import (
	"slices"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/ir"
)

// maxPaths limits how many resources are followed through all calls of their modules.
const maxPaths = 20_000

// step is a resource or module call as the root module sees it.
type step struct {
	caller *step
	name   ir.AddressStep
	call   *ir.ModuleCall
	// indexes are those of the instances, in the terms of the root module and of the steps before. It is nil for one instance.
	indexes ir.Expr
	index   *ir.Symbol
	keyed   bool
}

// survey goes through the resources of all modules in an order in which they can be deployed.
type survey struct {
	*resolver
	root *module
	// first has the ids that are sure to be deployed, and again says for each resource whether all its ids were among them.
	first map[string]bool
	again map[*ir.Resource]bool
	paths []surveyed
	// unknown is set once an expression has read what only a deployment tells.
	unknown bool
}

type surveyed struct {
	*step
	resource *ir.Resource
	id       ir.Expr
	unknown  bool
}

// markInstances marks the resources that are deployed a second time, and adds the imports for the others.
func (r *resolver) markInstances(root *module) {
	s := &survey{resolver: r, root: root, first: map[string]bool{}, again: map[*ir.Resource]bool{}}
	s.module(root, nil)
	for _, path := range s.paths {
		if s.again[path.resource] {
			path.resource.Location.Update = true
			r.note(path.resource.Range, "the resource is deployed a second time, which becomes an update of the first",
				"Each plan may undo the other's change. Merge the two if you can.")
		} else if r.options.Adopt {
			s.adopt(path)
		}
	}
}

func (s *survey) module(m *module, caller *step) {
	seen := map[ir.Declaration]bool{}
	var visit func(ir.Declaration)
	visit = func(d ir.Declaration) {
		if seen[d] || len(s.paths) > maxPaths {
			return
		}
		seen[d] = true
		for _, before := range m.edges[d] {
			visit(before)
		}
		s.unknown = false
		switch d := d.(type) {
		case *ir.ModuleCall:
			s.module(s.byResult[d.Module], s.step(caller, d))
		case *ir.Resource:
			if d.Mode == ir.Managed {
				s.resource(s.step(caller, d), d)
			}
		}
	}
	for _, u := range m.units {
		if u.result != nil {
			visit(u.result)
		}
	}
}

func (s *survey) step(caller *step, d ir.Declaration) *step {
	own := &step{caller: caller}
	switch d := d.(type) {
	case *ir.ModuleCall:
		own.name, own.call = ir.AddressStep{Name: d.Name}, d
	case *ir.Resource:
		own.name = ir.AddressStep{Type: d.Type, Name: d.Name}
	}
	if repetition := repetitionOf(d); repetition.Count != nil {
		own.indexes = apply("range", s.inRoot(repetition.Count, caller, nil))
	} else if repetition.ForEach != nil {
		own.indexes, own.keyed = s.inRoot(repetition.ForEach, caller, nil), true
	}
	if own.indexes != nil {
		own.index, _ = s.bound("index", typeShape(cty.Number))
	}
	return own
}

func (st *step) indexExpr() ir.Expr {
	if st.index == nil {
		return nil
	}
	return &ir.SymbolRef{Symbol: st.index}
}

// inRoot gives an expression of the module that a step calls, or with nil of the root, in the root's terms.
func (s *survey) inRoot(e ir.Expr, within *step, index ir.Expr) ir.Expr {
	return ir.Rewrite(e, func(e ir.Expr) ir.Expr {
		if s.steps++; isIndex(e) {
			return index
		} else if s.steps > 10*maxSteps {
			s.unknown = true
			return ir.Null()
		}
		if output := outputRead(e); output != nil {
			through := &step{caller: within, call: ir.TargetOf(e).(*ir.ModuleCall), index: &ir.Symbol{}}
			value := s.inRoot(output.Value, through, nil)
			if instance, ok := e.(*ir.Attr).Of.(*ir.Index); ok {
				return substitute(value, map[*ir.Symbol]ir.Expr{through.index: apply("tonumber", s.inRoot(instance.Key, within, index))})
			}
			return value
		}
		read, ok := e.(*ir.Ref)
		if !ok {
			return nil
		}
		switch target := read.Target.(type) {
		case *ir.Local:
			if value := s.inRoot(target.Value, within, nil); within != nil {
				return value
			}
		case *ir.Input:
			if within != nil && within.call.Arguments.Get(target.Name) != nil {
				return s.inRoot(within.call.Arguments.Get(target.Name), within.caller, within.indexExpr())
			} else if within != nil {
				return target.Default
			}
		case *ir.Resource:
			s.unknown = s.unknown || within != nil || target.Mode == ir.Managed || target.DependsOn != nil
		}
		return e
	})
}

func (s *survey) resource(own *step, r *ir.Resource) {
	id := s.inRoot(r.Location.ID, own.caller, own.indexExpr())
	s.paths = append(s.paths, surveyed{own, r, id, s.unknown})
	// A loop is compared with another by its place among the steps.
	sure, indexes := true, map[*ir.Symbol]ir.Expr{}
	for at := own; at != nil; at = at.caller {
		if at.index != nil {
			sure = sure && !at.keyed && !reads(at.indexes, func(e ir.Expr) bool { _, ok := e.(*ir.Conditional); return ok })
			indexes[at.index] = &ir.Context{Kind: ir.CountIndex}
		}
	}
	pattern := s.root.pattern(substitute(id, indexes))
	was, seen := s.again[r]
	s.again[r] = s.first[pattern] && (was || !seen) && !r.Location.Update
	s.first[pattern] = s.first[pattern] || sure
}

func (s *survey) adopt(path surveyed) {
	if path.unknown {
		s.gap(path.resource.Range, "the resource cannot be adopted, since its id is known only once another is deployed", "Import it by hand, or pass its name in as a parameter.")
		return
	}
	var steps, loops []*step
	for at := path.step; at != nil; at = at.caller {
		if steps = slices.Insert(steps, 0, at); at.index != nil {
			loops = slices.Insert(loops, 0, at)
		}
	}
	adoption := &ir.Import{Node: ir.Node{Range: path.resource.Range}}
	// An address may not call a function, so each row has the keys as they are needed there.
	keys, values := map[*ir.Symbol]ir.Expr{}, map[*ir.Symbol]ir.Expr{}
	for i, loop := range loops {
		key, value := ir.Expr(&ir.Context{Kind: ir.EachValue}), ir.Expr(&ir.Context{Kind: ir.EachValue})
		switch {
		case len(loops) > 1:
			key = &ir.Index{Of: key, Key: ir.Number(i)}
			if value = key; loop.keyed {
				value = apply("tonumber", key)
			}
		case loop.keyed:
			key = &ir.Context{Kind: ir.EachKey}
		}
		keys[loop.index], values[loop.index] = key, value
	}
	for _, at := range steps {
		name := at.name
		name.Key = keys[at.index]
		adoption.To = append(adoption.To, name)
	}
	adoption.ID, adoption.ForEach = substitute(path.id, values), rowsOf(loops)
	s.root.declare(adoption)
}

// rowsOf makes a map with a value for each instance: its index, or with several loops a list of its keys.
func rowsOf(loops []*step) ir.Expr {
	if len(loops) == 0 {
		return nil
	}
	if len(loops) == 1 && loops[0].keyed {
		return loops[0].indexes
	}
	last, indexes := loops[len(loops)-1], each(loops, (*step).indexExpr)
	innermost := &ir.For{Kind: ir.ForMap, ValueSymbol: last.index, Collection: last.indexes, Key: template(between(indexes, "/")...), Value: indexes[0]}
	if len(loops) > 1 {
		innermost.Value = list(each(loops, func(loop *step) ir.Expr {
			if loop.keyed {
				return apply("tostring", loop.indexExpr())
			}
			return loop.indexExpr()
		})...)
	}
	rows := ir.Expr(innermost)
	for _, loop := range slices.Backward(loops[:len(loops)-1]) {
		rows = formula("merge(a...)", &ir.For{ValueSymbol: loop.index, Collection: loop.indexes, Value: rows})
	}
	return rows
}
