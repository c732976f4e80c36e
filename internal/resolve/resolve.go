// Package resolve turns an ARM template into a program whose expressions have the common meaning.
//
// Each module is first lowered: ARM's functions become exact expressions of the common ones, and every id
// is spelled out as text. Then the modules are linked: an id becomes a reference where that is safe, and
// dependsOn keeps what no reference implies. Only uniqueString is left for a target to provide.
package resolve

import (
	"slices"

	"github.com/stackferry/stackferry/ir"
)

// Options say how the target wants the program.
type Options struct {
	// GroupInput and DeploymentInput name the inputs that the root module gains.
	GroupInput, DeploymentInput string
	// Spell, if set, gives the name of an input or output. Without it they keep the template's spelling.
	Spell func(string) string
	// AnyVersion lets reference() read a declared resource even where it asks for another API version.
	AnyVersion bool
	// Adopt adds an import for each managed resource.
	Adopt bool
}

// resolver is the state of one call of Program.
type resolver struct {
	options     Options
	diagnostics ir.Diagnostics
	// modules are in the order in which they were begun, so the root is first.
	modules  []*module
	bySource map[*ir.Module]*module
	byResult map[*ir.Module]*module

	shapes  map[ir.Expr]*shape
	symbols map[*ir.Symbol]*shape
	inputs  map[*ir.Input]*shape
	sizes   map[ir.Expr]int
	keys    keys
	// exact holds the expressions whose every character counts, such as what is hashed.
	exact []ir.Expr
	// steps counts the calls that have been lowered, which functions and unrolled loops multiply.
	steps int
}

// Program resolves a template, which it does not change. Each gap among the diagnostics is also declared in the root module.
func Program(template *ir.Program, opts Options) (*ir.Program, ir.Diagnostics) {
	r := &resolver{
		options: opts, bySource: map[*ir.Module]*module{}, byResult: map[*ir.Module]*module{},
		shapes: map[ir.Expr]*shape{}, symbols: map[*ir.Symbol]*shape{}, inputs: map[*ir.Input]*shape{}, sizes: map[ir.Expr]int{},
		keys: keys{map[any]int{}, map[spelling]string{}},
	}
	root := r.newModule(template.Root(), template.Root().Deployment.Scope)
	root.sets = template.Values
	root.lowerAll()
	early := r.earlyDeclarations()
	for _, m := range r.modules {
		m.link(early)
	}
	r.markInstances(root)
	program := &ir.Program{Name: template.Name, Sources: template.Sources, Values: root.valueSets()}
	for _, m := range slices.Backward(r.modules) {
		m.finish()
	}
	for _, m := range r.modules {
		program.Modules = append(program.Modules, m.result)
	}
	r.markSecretOutputs()
	root.result.AddGaps(r.diagnostics)
	return program, r.diagnostics
}

func (r *resolver) report(severity ir.Severity, at ir.Range, summary, advice string) {
	d := ir.Diagnostic{Severity: severity, Summary: summary, Advice: advice, Range: at}
	if !slices.Contains(r.diagnostics, d) {
		r.diagnostics = append(r.diagnostics, d)
	}
}

func (r *resolver) note(at ir.Range, summary, advice string) {
	r.report(ir.SeverityNote, at, summary, advice)
}

// gap returns what stands in for the expression that could not be converted.
func (r *resolver) gap(at ir.Range, summary, advice string) ir.Expr {
	r.report(ir.SeverityGap, at, summary, advice)
	return r.shaped(ir.Text("not converted"), &shape{})
}
