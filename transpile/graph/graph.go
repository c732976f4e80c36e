// Package graph shows which resources of a program depend on which.
package graph

import (
	"slices"

	"github.com/stackferry/stackferry/internal/resolve"
	"github.com/stackferry/stackferry/ir"
)

// Kind says what a node stands for.
type Kind string

// The kinds of node.
const (
	Resource   Kind = "resource"
	Lookup     Kind = "data"
	Ephemeral  Kind = "ephemeral"
	Action     Kind = "action"
	ModuleCall Kind = "module"
)

// Graph has the resources and module calls of a program. Each module is in it once, however often
// it is called, so its size follows that of the source.
type Graph struct {
	// Nodes are in source order, module by module, starting with the root.
	Nodes []Node `json:"nodes"`
	Edges []Edge `json:"edges"`
}

// Node is a resource or a module call. Module and Address are as in the source map.
type Node struct {
	Module  string `json:"module"`
	Address string `json:"address"`
	Kind    Kind   `json:"kind"`
	// Repeated is set where count or for_each makes the instances.
	Repeated bool `json:"repeated,omitempty"`
	// Calls is the Module of the nodes that a module call makes. It is empty if that module has not been fetched.
	Calls  string   `json:"calls,omitempty"`
	Source ir.Range `json:"source"`
}

// Edge says that one node needs another of its module, directly or through locals and provider
// settings. Both are indexes into Nodes.
type Edge struct {
	From int `json:"from"`
	To   int `json:"to"`
}

// Of returns the graph of a program.
func Of(program *ir.Program) *Graph {
	if len(program.Modules) > 0 && program.Root().Deployment != nil {
		program, _ = resolve.Program(program, resolve.Options{AnyVersion: true}) // a template names what it depends on in text
	}
	g := &Graph{Nodes: []Node{}, Edges: []Edge{}}
	for _, module := range program.Modules {
		g.add(module)
	}
	return g
}

func (g *Graph) add(module *ir.Module) {
	s := scope{nodes: map[ir.Declaration]int{}, needs: map[ir.Declaration][]int{}, providers: map[ir.ProviderRef]*ir.Provider{}}
	for _, d := range module.Declarations {
		if node, ok := nodeOf(module, d); ok {
			s.nodes[d] = len(g.Nodes)
			g.Nodes = append(g.Nodes, node)
		} else if provider, ok := d.(*ir.Provider); ok {
			s.providers[provider.ProviderRef] = provider
		}
	}
	for _, d := range module.Declarations {
		from, ok := s.nodes[d]
		if !ok {
			continue
		}
		for _, to := range s.needed(d) {
			if to != from {
				g.Edges = append(g.Edges, Edge{From: from, To: to})
			}
		}
	}
}

func nodeOf(module *ir.Module, d ir.Declaration) (Node, bool) {
	node := Node{Module: module.Dir}
	switch d := d.(type) {
	case *ir.Resource:
		node.Kind = [...]Kind{ir.Managed: Resource, ir.Lookup: Lookup, ir.Ephemeral: Ephemeral, ir.Action: Action}[d.Mode]
		node.Repeated = d.Repeated()
	case *ir.ModuleCall:
		node.Kind, node.Repeated = ModuleCall, d.Repeated()
		if d.Module != nil {
			node.Calls = d.Module.Dir
		}
	default:
		return node, false
	}
	node.Address, node.Source = d.Address(), d.Info().Range
	return node, true
}

// scope finds the edges within one module.
type scope struct {
	nodes     map[ir.Declaration]int
	needs     map[ir.Declaration][]int
	providers map[ir.ProviderRef]*ir.Provider
}

// needed returns the nodes that d reads, looking through declarations that are not nodes.
func (s scope) needed(d ir.Declaration) []int {
	found, visited := s.needs[d]
	if visited {
		return found
	}
	s.needs[d] = nil // a variable's validation reads the variable itself
	for _, target := range append(ir.References(d), s.providersOf(d)...) {
		if index, ok := s.nodes[target]; ok {
			found = append(found, index)
		} else {
			found = append(found, s.needed(target)...)
		}
	}
	slices.Sort(found)
	s.needs[d] = slices.Compact(found)
	return s.needs[d]
}

func (s scope) providersOf(d ir.Declaration) []ir.Declaration {
	var refs []ir.ProviderRef
	switch d := d.(type) {
	case *ir.Resource:
		refs = append(refs, d.Provider)
	case *ir.ModuleCall:
		for _, pass := range d.Providers {
			refs = append(refs, pass.Outside)
		}
	}
	var found []ir.Declaration
	for _, ref := range refs {
		if provider := s.providers[ref]; provider != nil {
			found = append(found, provider)
		}
	}
	return found
}
