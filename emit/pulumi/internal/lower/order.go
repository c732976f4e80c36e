package lower

import (
	"slices"

	"github.com/stackferry/stackferry/ir"
)

// A step is a declaration, or the validation of an input, which may read more than the input does.
type step struct {
	ir.Declaration
	validates bool
}

// An edge leads to what must be lowered first. argument is set where only that argument of a module call needs it.
type edge struct {
	to       step
	argument *ir.Item
}

// order sorts the declarations so that each follows what it reads, and otherwise keeps the source's order.
// Where modules feed each other, it defers arguments until no cycle is left.
func (b *body) order() []step {
	var roots, outputs []step
	for _, d := range ir.All[*ir.Input](b.source) {
		roots = append(roots, step{Declaration: d})
		if len(d.Validations) > 0 && len(ir.References(d)) <= 1 {
			roots = append(roots, step{d, true})
		}
	}
	for _, d := range ir.All[*ir.Input](b.source) {
		if len(d.Validations) > 0 {
			roots = append(roots, step{d, true})
		}
	}
	for _, d := range ir.All[*ir.Import](b.source) { // an import has to be known before its resource is created
		roots = append(roots, step{Declaration: d})
	}
	for _, d := range b.source.Declarations {
		if _, isOutput := d.(*ir.Output); isOutput {
			outputs = append(outputs, step{Declaration: d})
		} else {
			roots = append(roots, step{Declaration: d})
		}
	}
	for {
		sorter := &sorter{body: b, state: make(map[step]visit, len(roots)), needs: make(map[step][]edge, len(roots))}
		if !slices.ContainsFunc(roots, sorter.restarts) {
			return append(sorter.nearestToSource(roots), outputs...)
		}
	}
}

type visit uint8

const (
	unvisited visit = iota
	visiting
	visited
)

type sorter struct {
	*body
	state  map[step]visit
	needs  map[step][]edge
	path   []edge
	sorted []step
}

// restarts places a step after all that it needs. It reports whether it deferred an argument, so that the sort must start over.
func (s *sorter) restarts(at step) bool {
	switch s.state[at] {
	case visited:
		return false
	case visiting:
		return s.breakCycle(at)
	case unvisited:
	}
	s.state[at] = visiting
	s.needs[at] = s.edges(at)
	for _, next := range s.needs[at] {
		s.path = append(s.path, next)
		if s.restarts(next.to) {
			return true
		}
		s.path = s.path[:len(s.path)-1]
	}
	s.state[at], s.sorted = visited, append(s.sorted, at)
	return false
}

// nearestToSource reorders the sorted steps to read as the source does. A value moves up to its first reader,
// but a resource keeps its place in the file, and what reads it too early moves down.
func (s *sorter) nearestToSource(written []step) []step {
	rank := make(map[step]int, len(written))
	for i, at := range slices.Backward(written) {
		rank[at] = i
	}
	keepsPlace := func(at step) bool {
		resource, isResource := at.Declaration.(*ir.Resource)
		_, isCall := at.Declaration.(*ir.ModuleCall)
		return isCall || isResource && resource.Mode == ir.Managed
	}
	for _, at := range slices.Backward(s.sorted) {
		for _, next := range s.needs[at] {
			if !keepsPlace(next.to) {
				rank[next.to] = min(rank[next.to], rank[at])
			}
		}
	}
	for _, at := range s.sorted {
		for _, next := range s.needs[at] {
			rank[at] = max(rank[at], rank[next.to])
		}
	}
	slices.SortStableFunc(s.sorted, func(a, b step) int { return rank[a] - rank[b] })
	return s.sorted
}

// breakCycle defers one argument on the cycle that has led back to start, if it can one that no loop needs.
// A cycle without one is left to the reference that cannot be read.
func (s *sorter) breakCycle(start step) bool {
	var choice *deferral
	for i := len(s.path) - 1; i >= 0; i-- {
		from := start
		if i > 0 {
			from = s.path[i-1].to
		}
		if call, ok := from.Declaration.(*ir.ModuleCall); ok && s.path[i].argument != nil {
			candidate := &deferral{call: call, argument: s.path[i].argument, input: inputNamed(call.Module, s.path[i].argument.Name)}
			if choice == nil || s.demanded[choice.input] {
				choice = candidate
			}
		}
		if from == start {
			break
		}
	}
	if choice != nil {
		s.deferred = append(s.deferred, choice)
	}
	return choice != nil
}

func (s *sorter) edges(at step) (edges []edge) {
	reads := func(argument *ir.Item) func(ir.Expr) bool {
		return func(e ir.Expr) bool {
			if ref, ok := e.(*ir.Ref); ok {
				edges = append(edges, edge{step{Declaration: ref.Target}, argument})
			}
			return true
		}
	}
	configured := func(ref ir.ProviderRef) {
		if block := s.providerBlocks[ref]; block != nil {
			edges = append(edges, edge{to: step{Declaration: block}})
		}
	}
	switch d := at.Declaration.(type) {
	case *ir.Input:
		if at.validates {
			reads(nil)(&ir.Ref{Target: d})
			ir.WalkDeclaration(d, reads(nil))
		}
	case *ir.ModuleCall:
		for _, e := range append([]ir.Expr{d.Count, d.ForEach}, d.DependsOn...) {
			ir.Walk(e, reads(nil))
		}
		for _, argument := range argumentsOf(d) {
			if d.Module == nil {
				ir.Walk(argument.Value, reads(nil))
			} else if s.deferralOf(argument) == nil {
				ir.Walk(argument.Value, reads(argument))
			}
		}
		for _, pass := range s.providersFor(d) {
			configured(pass.Outside)
		}
	case *ir.Resource:
		configured(d.Provider)
		ir.WalkDeclaration(d, reads(nil))
		edges = slices.DeleteFunc(edges, func(e edge) bool { return e.to == at }) // a provisioner may name its own resource
	default:
		ir.WalkDeclaration(d, reads(nil))
	}
	return edges
}

func argumentsOf(call *ir.ModuleCall) []*ir.Item {
	if call.Arguments == nil {
		return nil
	}
	return call.Arguments.Items
}

func inputNamed(m *ir.Module, name string) *ir.Input {
	for _, d := range m.Declarations {
		if input, ok := d.(*ir.Input); ok && input.Name == name {
			return input
		}
	}
	return nil
}
