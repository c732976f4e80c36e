// Package lower makes a Pulumi plan of a program: it decides names, order and types, which
// values are eventual, and where each apply goes.
//
// A module's arguments have the types that its callers give them, and a loop may need a value
// to be plain that was first planned as eventual. Either can change what was planned before,
// so the program is lowered again until nothing does. Most need one pass.
package lower

import (
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
	"github.com/stackferry/stackferry/internal/catalog"
	"github.com/stackferry/stackferry/internal/parse/state"
	"github.com/stackferry/stackferry/ir"
)

// maxPasses is far more than modules are ever nested deep, which is what the passes follow.
const maxPasses = 200

type planner struct {
	ctx     context.Context
	program *ir.Program
	catalog *catalog.Catalog
	name    string
	units   map[*ir.Module]*unit
	// demanded holds what a loop needs before anything is deployed.
	demanded map[ir.Declaration]bool
	// createdFirst holds the resources whose replacement is created before they are deleted.
	createdFirst map[*ir.Resource]bool
	fieldTypes   map[typedField]*plan.Type
	renamed      map[*catalog.Field]*catalog.Field
	values       map[*ir.ValueSet]map[*ir.Input]*ir.InputValue
	majors       map[string]int
	// takeover is nil unless the program takes over a state.
	takeover *takeover
	pass
}

// pass is what is found anew each time that the program is lowered.
type pass struct {
	again       bool
	diagnostics ir.Diagnostics
	packages    map[string]*plan.Package
	// providers are those in use, by the name of their package.
	providers map[string]*catalog.Provider
	settings  []plan.Setting
	manages   bool
}

// A unit is a module, with what its callers have been seen to ask of it.
type unit struct {
	source  *ir.Module
	plan    *plan.Module
	callers []caller
	// ordered is set where some instance must wait for what its caller depends on.
	ordered bool
	// given has the type of all that is passed for each input.
	given map[*ir.Input]*plan.Type
	// standsIn is set where an output is plain though it should carry a dependency, so that its readers depend on the component.
	standsIn bool
	lowered  bool
}

type caller struct {
	unit *unit
	call *ir.ModuleCall
}

// Program plans a program. What cannot be carried over is among the diagnostics, and stops the planned program.
func Program(ctx context.Context, program *ir.Program, facts *catalog.Catalog, deployed []*state.Instance) (*plan.Program, ir.Diagnostics, error) {
	p := &planner{
		ctx: ctx, program: program, catalog: facts, name: projectName(program.Name), units: map[*ir.Module]*unit{},
		demanded: map[ir.Declaration]bool{}, fieldTypes: map[typedField]*plan.Type{}, majors: map[string]int{},
		renamed: map[*catalog.Field]*catalog.Field{}, values: map[*ir.ValueSet]map[*ir.Input]*ir.InputValue{},
	}
	if deployed != nil {
		p.program, p.takeover = withState(program, deployed)
	}
	units := p.findUnits()
	p.findCreatedFirst(units)
	for range maxPasses {
		demands := len(p.demanded)
		p.pass = pass{packages: map[string]*plan.Package{}, providers: map[string]*catalog.Provider{}}
		clear(p.fieldTypes)
		p.module(units[0])
		if err := ctx.Err(); err != nil {
			return nil, nil, err
		}
		if !p.again && demands == len(p.demanded) {
			return p.finish(units), p.diagnostics, nil
		}
		for _, u := range units {
			u.lowered = false
			if demands != len(p.demanded) {
				clear(u.given)
			}
		}
	}
	return nil, nil, errors.New("the types of the modules' arguments do not settle")
}

// findUnits lists the modules that the root calls, directly or not, with the root first.
func (p *planner) findUnits() []*unit {
	var units []*unit
	names := plan.NewNamer(plan.PascalCase, func(string) bool { return false })
	var visit func(m *ir.Module, ordered bool) *unit
	visit = func(m *ir.Module, ordered bool) *unit {
		u, seen := p.units[m]
		if !seen {
			u = &unit{source: m, plan: &plan.Module{Dir: m.Dir}, given: map[*ir.Input]*plan.Type{}}
			if len(units) > 0 {
				name := names.Declare(newVar(nil, m.Name))
				u.plan.Name, u.plan.Token = plan.SnakeCase(plan.Words(name)), p.name+":index:"+name
			}
			p.units[m], units = u, append(units, u)
		} else if u.ordered || !ordered {
			return u
		}
		u.ordered = ordered
		for _, call := range ir.All[*ir.ModuleCall](m) {
			if call.Module == nil {
				continue
			}
			if child := visit(call.Module, ordered || len(call.DependsOn) > 0); !seen {
				child.callers = append(child.callers, caller{u, call})
			}
		}
		return u
	}
	visit(p.program.Root(), false)
	return units
}

func (p *planner) finish(units []*unit) *plan.Program {
	result := &plan.Program{Name: p.name, Settings: p.settings, Stacks: p.stacks()}
	for _, u := range units {
		if u.lowered {
			result.Modules = append(result.Modules, u.plan)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(p.packages)) {
		result.Packages = append(result.Packages, p.packages[name])
	}
	p.noteVersions()
	root := units[0].plan
	root.Body = slices.Concat(p.preamble(), p.takeover.preamble(), root.Body)
	result.Takeover = p.tables()
	return result
}

func (p *planner) preamble() (body []plan.Stmt) {
	if p.diagnostics.Has(ir.SeverityGap) {
		body = append(body, &plan.Do{
			Origin: remark("Parts of the source were not converted, and README.md lists them. Remove this when they are done."),
			Call:   call(plan.HelperGap, nothingType, text("the conversion is not complete: see README.md")),
		})
	}
	if p.manages {
		body = append(body, &plan.Do{
			Origin: remark("Like Terraform, delete a resource before creating its replacement, unless it says otherwise."),
			Call:   call(plan.HelperDeleteFirst, nothingType),
		})
	}
	return body
}

// remark is the origin of a statement that the plan adds, with a comment that says why.
func remark(lines ...string) plan.Origin {
	return plan.Origin{Node: ir.Node{Comments: &ir.Comments{Above: lines}, Spaced: true}}
}

const (
	byHand        = "Write this part by hand."
	upgradeAdvice = "Bring the configuration up to that version of the provider, and convert again."
)

// gap reports what cannot be carried over, and gives the expression that stands for it.
func (p *planner) gap(at ir.Range, summary, advice string) plan.Expr {
	p.diagnostics = append(p.diagnostics, ir.Diagnostic{Severity: ir.SeverityGap, Summary: summary, Advice: advice, Range: at})
	return call(plan.HelperGap, nothingType, text(at.Place()+": "+summary))
}

func (p *planner) note(at ir.Range, summary, advice string) {
	p.diagnostics = append(p.diagnostics, ir.Diagnostic{Severity: ir.SeverityNote, Summary: summary, Advice: advice, Range: at})
}
