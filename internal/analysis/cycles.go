// Package analysis finds faults in a program from the IR alone, whatever it was read from.
package analysis

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/ir"
)

const (
	maxCycles = 20
	// maxNamed is how many members of a cycle its diagnostic names.
	maxNamed = 12
	// maxChain is the longest chain of references that is followed, which keeps the search within the stack.
	maxChain = 100_000
)

// Cycles reports the values that depend on themselves, and the modules that call themselves.
// It goes by value, so two module calls may feed each other as long as no one value comes back to itself.
func Cycles(program *ir.Program) ir.Diagnostics {
	f := &finder{graphs: map[*ir.Module]*graph{}}
	for _, module := range program.Modules {
		f.graph(module)
	}
	return f.diagnostics
}

type finder struct {
	graphs      map[*ir.Module]*graph
	diagnostics ir.Diagnostics
}

// part says which value of a module call a vertex is. Any other declaration has only its whole.
type part uint8

const (
	whole      part = iota // all outputs
	instances              // count, for_each and depends_on, which all within the module wait for
	argument               // the one named
	output                 // the one named
	completion             // all that the module does, as depends_on waits for it
)

type vertex struct {
	declaration ir.Declaration
	part        part
	name        string
}

func (v vertex) String() string {
	switch v.part {
	case argument:
		return v.declaration.Address() + ".var." + v.name
	case output:
		return v.declaration.Address() + "." + v.name
	default:
		return v.declaration.Address()
	}
}

// state is what the search knows about a vertex.
type state struct {
	// depth is the vertex's place in the path plus one, for as long as it is on it.
	depth int
	// inputs has a bit for each input of the module that the vertex depends on. It is nil for none.
	inputs *big.Int
}

// graph is the values of one module. Each module is searched once, and its callers see only which inputs each output needs.
type graph struct {
	*finder
	inputs    []*ir.Input
	bits      map[*ir.Input]int
	outputs   map[string]*ir.Output
	providers map[ir.ProviderRef]*ir.Provider
	states    map[vertex]*state
	path      []vertex
	done      bool
}

func (f *finder) graph(module *ir.Module) *graph {
	if g := f.graphs[module]; g != nil {
		return g
	}
	g := &graph{
		finder: f, bits: map[*ir.Input]int{}, outputs: map[string]*ir.Output{},
		providers: map[ir.ProviderRef]*ir.Provider{}, states: make(map[vertex]*state, len(module.Declarations)),
	}
	isCalled := len(f.graphs) > 0
	f.graphs[module] = g
	for _, d := range module.Declarations {
		g.index(d, isCalled)
	}
	for _, d := range module.Declarations {
		switch d.(type) {
		case *ir.ModuleCall:
			g.visit(vertex{declaration: d, part: completion})
		case *ir.Local, *ir.Resource, *ir.Provider:
			g.visit(vertex{declaration: d})
		}
	}
	g.done = true
	return g
}

func (g *graph) index(d ir.Declaration, isCalled bool) {
	switch d := d.(type) {
	case *ir.Input:
		if isCalled {
			g.bits[d], g.inputs = len(g.inputs), append(g.inputs, d)
		}
	case *ir.Output:
		g.outputs[d.Name] = d
	case *ir.Provider:
		g.providers[d.ProviderRef] = d
	case *ir.ModuleCall:
		if d.Module != nil && !g.finder.graph(d.Module).done {
			g.report(d.Range, d.Address()+" calls a module that it is itself a part of", "")
		}
	}
}

func (f *finder) report(at ir.Range, summary, advice string) {
	if len(f.diagnostics) < maxCycles {
		f.diagnostics = append(f.diagnostics, ir.Diagnostic{Severity: ir.SeverityError, Summary: summary, Advice: advice, Range: at})
	}
}

// visit searches from v, and returns the inputs that it depends on.
func (g *graph) visit(v vertex) *big.Int {
	input, isInput := v.declaration.(*ir.Input)
	bit, isTracked := g.bits[input]
	if isInput && !isTracked {
		return nil
	}
	if s := g.states[v]; s != nil {
		if s.depth > 0 {
			g.reportCycle(g.path[s.depth-1:])
		}
		return s.inputs
	}
	s := &state{}
	g.states[v] = s
	if isInput {
		s.inputs = new(big.Int).SetBit(new(big.Int), bit, 1)
		return s.inputs
	}
	if len(g.path) == maxChain {
		g.report(v.declaration.Info().Range, fmt.Sprintf("a chain of references is longer than the limit of %d", maxChain), "")
		return nil
	}
	g.path = append(g.path, v)
	s.depth = len(g.path)
	g.edges(v, func(next vertex) {
		if inputs := g.visit(next); s.inputs == nil {
			s.inputs = inputs
		} else if inputs != nil {
			s.inputs = new(big.Int).Or(s.inputs, inputs)
		}
	})
	g.path, s.depth = g.path[:len(g.path)-1], 0
	return s.inputs
}

func (g *graph) reportCycle(cycle []vertex) {
	if len(g.diagnostics) >= maxCycles {
		return
	}
	var names []string
	for _, v := range cycle[:min(len(cycle), maxNamed)] {
		names = append(names, v.String())
	}
	if names = slices.Compact(names); len(cycle) > maxNamed {
		names = append(names, "...")
	}
	summary := "a value depends on itself: " + strings.Join(append(names, names[0]), " -> ")
	if !slices.ContainsFunc(g.diagnostics, func(d ir.Diagnostic) bool { return d.Summary == summary }) {
		g.report(cycle[0].declaration.Info().Range, summary, "Remove one of these references.")
	}
}
