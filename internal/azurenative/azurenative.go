// Package azurenative restates the ARM resources of a program as those of Pulumi's azure-native package.
//
// It takes what the package resolve makes of a template. Afterwards a resource's Type is the key of its
// member in the catalog, its Body has that member's arguments, and what is read of it is that member's results.
package azurenative

import (
	"slices"
	"strconv"

	"github.com/stackferry/stackferry/internal/catalog/native"
	"github.com/stackferry/stackferry/ir"
)

const byHand = "Write this part by hand."

// Translate changes a program in place, and returns its notes. What it cannot carry over becomes an *ir.Unconverted.
func Translate(program *ir.Program) ir.Diagnostics {
	n := &notes{given: map[string]bool{}}
	for _, m := range program.Modules {
		t := &translator{
			notes: n, module: m, targets: map[*ir.Resource]*target{}, providers: map[any]ir.ProviderRef{},
			added: map[ir.Declaration][]ir.Declaration{}, inlined: map[*ir.Local]bool{}, names: map[string]bool{},
		}
		t.translate()
	}
	// The root is first, so its imports are retyped only now that every module is done.
	for _, adoption := range ir.All[*ir.Import](program.Root()) {
		retype(program.Root(), adoption.To)
	}
	return n.diagnostics
}

type notes struct {
	diagnostics ir.Diagnostics
	given       map[string]bool
}

// note reports something once, at the first place where it holds.
func (n *notes) note(at ir.Range, summary, advice string) {
	if !n.given[summary] {
		n.given[summary] = true
		n.diagnostics = append(n.diagnostics, ir.Diagnostic{Severity: ir.SeverityNote, Summary: summary, Advice: advice, Range: at})
	}
}

// A translator works on one module.
type translator struct {
	*notes
	module  *ir.Module
	targets map[*ir.Resource]*target
	// added holds the declarations that are to stand before each of the module's own.
	added     map[ir.Declaration][]ir.Declaration
	current   ir.Declaration
	inlined   map[*ir.Local]bool
	names     map[string]bool
	providers map[any]ir.ProviderRef
	client    *ir.Resource
}

func (t *translator) translate() {
	t.module.Requirements = append(t.module.Requirements, &ir.Requirement{Name: native.Package.Name, Source: native.Source, Implied: true})
	resources := ir.All[*ir.Resource](t.module)
	for _, r := range resources {
		if t.names[r.Name] = true; r.Location != nil {
			t.targets[r] = newTarget(r)
		}
	}
	for _, d := range t.module.Declarations {
		ir.WalkDeclaration(d, (&reader{translator: t}).collect)
	}
	for _, r := range resources {
		if t.current = r; r.Location != nil {
			t.choose(t.targets[r])
		}
	}
	// Rewriting may add a look-up, whose arguments are rewritten in turn.
	var done []ir.Declaration
	for _, d := range t.module.Declarations {
		done = t.finish(done, d)
	}
	t.module.Declarations = t.withoutInlined(done)
}

// finish rewrites a declaration's expressions, and appends it after those that it needs.
func (t *translator) finish(done []ir.Declaration, d ir.Declaration) []ir.Declaration {
	t.current = d
	r, _ := d.(*ir.Resource)
	own := t.targets[r]
	if own != nil && own.member == nil {
		return append(done, t.added[d]...)
	}
	reads := &reader{translator: t}
	rewriteDeclaration(d, reads.rewrite)
	isGap := func(e ir.Expr) bool { return reads.instanceOf(e) != nil && reads.instanceOf(e).member == nil }
	if call, ok := d.(*ir.ModuleCall); ok {
		call.DependsOn = slices.DeleteFunc(call.DependsOn, isGap)
	} else if r != nil {
		r.DependsOn = slices.DeleteFunc(r.DependsOn, isGap)
	}
	for _, before := range t.added[d] {
		done = t.finish(done, before)
	}
	done = append(done, d)
	if own != nil && own.view != nil {
		done = t.finish(done, own.view.Resource)
	}
	return done
}

func (t *translator) add(d ir.Declaration) { t.added[t.current] = append(t.added[t.current], d) }

// gap reports what cannot be carried over, and gives an expression to stand for it.
func (t *translator) gap(at ir.Range, reason, advice string) ir.Expr {
	t.add(&ir.Unconverted{Node: ir.Node{Range: at}, Reason: reason, Advice: advice})
	return fail(at, reason)
}

func (t *translator) freeName(name string) string {
	free := name
	for i := 2; t.names[free]; i++ {
		free = name + "_" + strconv.Itoa(i)
	}
	t.names[free] = true
	return free
}

// clientConfig gives the look-up that tells who deploys.
func (t *translator) clientConfig(at ir.Range) ir.Expr {
	if t.client == nil {
		t.client = &ir.Resource{
			Node: ir.Node{Range: at, Spaced: true}, Mode: ir.Lookup, Type: native.ClientConfig().Key, Name: t.freeName("client"),
			Provider: ir.ProviderRef{Name: native.Package.Name}, Body: &ir.Object{},
		}
		t.add(t.client)
	}
	return &ir.Ref{Range: at, Target: t.client}
}

// withoutInlined drops the variables whose values now stand in every place that read them.
func (t *translator) withoutInlined(declarations []ir.Declaration) []ir.Declaration {
	for count := -1; count != len(declarations) && len(t.inlined) > 0; {
		count = len(declarations)
		read := map[ir.Declaration]bool{}
		for _, d := range declarations {
			for _, other := range ir.References(d) {
				read[other] = true
			}
		}
		declarations = slices.DeleteFunc(declarations, func(d ir.Declaration) bool {
			local, _ := d.(*ir.Local)
			return t.inlined[local] && !read[d]
		})
	}
	return declarations
}

// retype gives the last step of an address the type that its resource has now.
func retype(m *ir.Module, address ir.Address) {
	for i, step := range address {
		for _, d := range m.Declarations {
			if call, ok := d.(*ir.ModuleCall); ok && i < len(address)-1 && call.Name == step.Name && call.Module != nil {
				retype(call.Module, address[i+1:])
				return
			} else if r, ok := d.(*ir.Resource); ok && i == len(address)-1 && r.Name == step.Name {
				address[i].Type = r.Type
			}
		}
	}
}

// rewriteDeclaration replaces the expressions of the kinds of declaration that a template gives rise to.
func rewriteDeclaration(d ir.Declaration, replace func(ir.Expr) ir.Expr) {
	each := func(places ...*ir.Expr) {
		for _, place := range places {
			*place = ir.Rewrite(*place, replace)
		}
	}
	object := func(o **ir.Object) { *o, _ = ir.Rewrite(*o, replace).(*ir.Object) }
	conditions := func(all []*ir.Condition) {
		for _, c := range all {
			each(&c.Test, &c.Message)
		}
	}
	switch d := d.(type) {
	case *ir.Input:
		conditions(d.Validations)
	case *ir.Local:
		each(&d.Value)
	case *ir.Resource:
		each(&d.Count, &d.ForEach)
		object(&d.Body)
		conditions(d.Lifecycle.Preconditions)
	case *ir.ModuleCall:
		each(&d.Count, &d.ForEach)
		object(&d.Arguments)
	case *ir.Provider:
		object(&d.Body)
	case *ir.Output:
		each(&d.Value)
		conditions(d.Preconditions)
	case *ir.Import:
		each(&d.ForEach, &d.ID)
		for i := range d.To {
			each(&d.To[i].Key)
		}
	}
}
