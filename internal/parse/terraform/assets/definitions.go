package assets

import (
	"slices"

	"github.com/stackferry/stackferry/ir"
)

// definition is an expression that gives a declaration its value.
type definition struct {
	site
	value ir.Expr
}

// index is built on demand, since most programs name no file.
func (g *guesser) index() {
	g.owners, g.given = map[ir.Declaration]*ir.Module{}, map[*ir.Input][]definition{}
	for _, module := range g.collector.program.Modules {
		for _, d := range module.Declarations {
			g.owners[d] = module
		}
		for _, call := range ir.All[*ir.ModuleCall](module) {
			if call.Module == nil {
				continue
			}
			for _, input := range ir.All[*ir.Input](call.Module) {
				value := call.Arguments.Get(input.Name)
				if value != nil {
					g.given[input] = append(g.given[input], definition{siteOf(module, call), value})
				}
				byDefault := definition{site{module: call.Module}, input.Default}
				if input.Default != nil && (value == nil || input.NonNull) && !slices.Contains(g.given[input], byDefault) {
					g.given[input] = append(g.given[input], byDefault)
				}
			}
		}
	}
}

// definitions returns the expressions that a local, an output or an input takes its value from.
func (g *guesser) definitions(d ir.Declaration) []definition {
	if g.owners == nil {
		g.index()
	}
	at := site{module: g.owners[d]}
	switch d := d.(type) {
	case *ir.Local:
		return []definition{{at, d.Value}}
	case *ir.Output:
		return []definition{{at, d.Value}}
	case *ir.Input:
		if at.module == g.collector.program.Root() && d.Default != nil && !d.Sensitive {
			return []definition{{at, d.Default}}
		}
		return g.given[d]
	}
	return nil
}
