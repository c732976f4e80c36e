// Package azurenative restates the ARM resources of a program as those of Pulumi's azure-native package.
//
// It takes what the package resolve makes of a template. Afterwards a resource's Type is the key of its
// member in the catalog, its Body has that member's arguments, and what is read of it is that member's results.
package azurenative

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/stackferry/stackferry/internal/catalog/native"
	"github.com/stackferry/stackferry/internal/resolve"
	"github.com/stackferry/stackferry/ir"
)

const byHand = "Write this part by hand."

// FromTemplate gives the program for a template, which it does not change. With adopt, each resource is imported.
func FromTemplate(template *ir.Program, adopt bool) (*ir.Program, ir.Diagnostics) {
	program, diagnostics := resolve.Program(template, resolve.Options{
		GroupInput: "resourceGroupName", DeploymentInput: "deploymentName", AnyVersion: true, Adopt: adopt,
	})
	if diagnostics.Has(ir.SeverityError) {
		return program, diagnostics
	}
	return program, append(diagnostics, Translate(program)...)
}

// Translate changes a program in place, and returns its notes. What it cannot carry over becomes an *ir.Unconverted.
func Translate(program *ir.Program) ir.Diagnostics {
	n := &notes{given: map[string]bool{}}
	own := ownSubscriptions(program)
	done := map[*ir.Module]bool{nil: true}
	var visit func(m *ir.Module)
	visit = func(m *ir.Module) {
		if done[m] {
			return
		}
		done[m] = true
		// A module comes before its callers, which then know which inputs it still has.
		for _, call := range ir.All[*ir.ModuleCall](m) {
			visit(call.Module)
			own.dropArguments(call)
		}
		t := &translator{
			notes: n, own: own, module: m, targets: map[*ir.Resource]*target{}, providers: map[any]ir.ProviderRef{},
			added: map[ir.Declaration][]ir.Declaration{}, names: map[string]bool{},
		}
		t.translate()
	}
	visit(program.Root())
	for _, adoption := range ir.All[*ir.Import](program.Root()) {
		retype(program.Root(), adoption.To)
		adoption.ForEach = withoutKeys(adoption)
		if adoption.To[len(adoption.To)-1].Type == native.GenericResource().Key {
			n.note(adoption.Range, "azure-native is known to fail on importing some generic resources, as it reads them in an API version of its own",
				"If the preview fails on one, give it its class by hand, leaving out what the other notes name.")
		}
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
	own     subscriptions
	targets map[*ir.Resource]*target
	// added holds the declarations that are to stand before each of the module's own.
	added     map[ir.Declaration][]ir.Declaration
	current   ir.Declaration
	names     map[string]bool
	providers map[any]ir.ProviderRef
	client    *ir.Resource
}

func (t *translator) translate() {
	t.module.Requirements = append(t.module.Requirements, &ir.Requirement{Name: native.Package.Name, Source: native.Source, Implied: true})
	resources, readBefore := ir.All[*ir.Resource](t.module), readBy(t.module.Declarations)
	for _, r := range resources {
		if t.names[r.Name] = true; r.Location != nil && r.Mode == ir.Lookup && strings.EqualFold(r.Type, "Microsoft.Resources/subscriptions") {
			t.lookUpSubscription(r)
		} else if r.Location != nil {
			t.targets[r] = newTarget(r)
		}
	}
	for _, d := range t.module.Declarations {
		reads := &reader{translator: t}
		ir.WalkDeclaration(d, reads.collect)
		if r, _ := d.(*ir.Resource); t.targets[r] != nil {
			t.targets[r].host = reads.hostOf(r.Location.Scope)
		}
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
	t.module.Declarations = t.withoutUnread(done, readBefore)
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
	if provider, ok := d.(*ir.Provider); ok {
		provider.Body = ir.Rewrite(provider.Body, reads.rewrite).(*ir.Object)
	}
	ir.RewriteDeclaration(d, func(e ir.Expr) ir.Expr { return ir.Rewrite(e, reads.rewrite) })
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
	at = cmp.Or(at, t.current.Info().Range)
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
			Node: ir.Node{Range: at, Spaced: true}, Mode: ir.Lookup, Type: native.ClientConfig().Key, Name: t.freeName("client_config"),
			Provider: ir.ProviderRef{Name: native.Package.Name}, Body: &ir.Object{},
		}
		t.add(t.client)
	}
	return &ir.Ref{Range: at, Target: t.client}
}

// withoutUnread drops what was read before and no longer is: the variables that are now written out
// in place, and what gave a subscription that the default provider stands for.
func (t *translator) withoutUnread(declarations []ir.Declaration, readBefore map[ir.Declaration]bool) []ir.Declaration {
	for count := -1; count != len(declarations); {
		count = len(declarations)
		read := readBy(declarations)
		declarations = slices.DeleteFunc(declarations, func(d ir.Declaration) bool {
			_, isLocal := d.(*ir.Local)
			input, _ := d.(*ir.Input)
			return (isLocal && readBefore[d] || t.own[input] || d == t.client) && !read[d]
		})
	}
	return declarations
}

func readBy(declarations []ir.Declaration) map[ir.Declaration]bool {
	read := map[ir.Declaration]bool{}
	for _, d := range declarations {
		for _, other := range ir.References(d) {
			read[other] = true
		}
	}
	return read
}

// withoutKeys gives what an import loops over as a plain list, where it is a map only because Terraform wants one.
func withoutKeys(adoption *ir.Import) ir.Expr {
	loop, ok := adoption.ForEach.(*ir.For)
	readsKey := false
	ir.WalkDeclaration(adoption, func(e ir.Expr) bool {
		context, _ := e.(*ir.Context)
		readsKey = readsKey || context != nil && context.Kind == ir.EachKey
		return true
	})
	if !ok || readsKey || loop.Kind != ir.ForMap {
		return adoption.ForEach
	}
	if element, ok := loop.Value.(*ir.SymbolRef); ok && element.Symbol == loop.ValueSymbol && loop.Filter == nil {
		return loop.Collection
	}
	list := *loop
	list.Kind, list.Key = ir.ForList, nil
	return &list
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
