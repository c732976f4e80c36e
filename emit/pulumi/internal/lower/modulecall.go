package lower

import (
	"slices"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
	"github.com/stackferry/stackferry/ir"
)

// A deferral is an argument that is supplied after its module is created, since it depends on that module's outputs.
type deferral struct {
	call     *ir.ModuleCall
	argument *ir.Item
	input    *ir.Input
	// The rest is set once the call has been lowered.
	statement  *plan.Defer
	repetition repetition
}

func (b *body) deferralOf(argument *ir.Item) *deferral {
	if i := slices.IndexFunc(b.deferred, func(d *deferral) bool { return d.argument == argument }); i >= 0 {
		return b.deferred[i]
	}
	return nil
}

// argumentType gives the type that callers convert an input's value to.
func argumentType(input *ir.Input) *plan.Type {
	return beforeDefaults(declaredType(input.Type, input.Name, input.TypeDefaults))
}

func (s *scope) moduleCall(d *ir.ModuleCall) {
	if d.Module == nil {
		s.leaveOut(d, "the source of "+d.Address()+" has not been fetched", "Run `terraform get`, and convert again.", d.Name)
		return
	}
	child := s.units[d.Module]
	r := s.repetition(d, &d.Repetition, d.Name)
	s.declareDeferred(d, r)
	created := s.repeat(r, func(key plan.Expr) plan.Expr {
		s.waitFor(d.DependsOn)
		if s.ordered {
			s.dependOn(&plan.Inherited{Typed: typed(anyType)})
		}
		component := &plan.Instantiate{Name: s.logicalName("", d.Name, key), Args: s.moduleArguments(d, child, key)}
		component.T = complete(&plan.Type{Kind: plan.Component, Module: child.plan})
		s.passProviders(d, component)
		component.Options.DependsOn, component.Options.Aliases = s.after, s.formerNames("", d.Name, key)
		return component
	})
	s.plan.Async = s.plan.Async || child.plan.Async
	names := []string{d.Name, d.Name + "_module"}
	if r.collection() {
		names = []string{d.Name, d.Name + "_modules"}
	}
	v := s.define(s.originOf(d), created, names...)
	s.symbols[d] = &symbol{variable: v, handle: v, single: r.single()}
	if child.standsIn {
		s.symbols[d].after = []plan.Expr{read(v)}
	}
}

// moduleArguments lowers a call's arguments, and the module itself once their types are known.
func (s *scope) moduleArguments(d *ir.ModuleCall, child *unit, key plan.Expr) *plan.ObjectOf {
	args := &plan.ObjectOf{Typed: typed(&plan.Type{Kind: plan.Object, Module: child.plan})}
	for _, item := range argumentsOf(d) {
		input := inputNamed(d.Module, item.Name)
		if input == nil {
			s.gap(item.Range, "the module has no input "+item.Name, "Remove the argument, and convert again.")
			continue
		}
		s.at, s.early = item.Range, s.demanded[input]
		want := argumentType(input)
		var e plan.Expr
		if deferred := s.deferralOf(item); deferred != nil {
			e = s.pick(deferred.statement.Var, key).settle()
		} else {
			e = s.as(item.Value, want).settle()
		}
		given := overlay(want, e.Type())
		if before := child.given[input]; before != nil {
			given = overlay(want, join(before, given))
		}
		given = withNull(given, given.Nullable || e.Type().Nullable)
		if !plan.Same(child.given[input], given) {
			child.given[input], s.again = given, s.again || child.lowered
		}
		args.Entries = append(args.Entries, plan.Entry{Member: plan.Member{Name: item.Name}, Value: e, Comments: item.Comments, Spaced: item.Spaced})
	}
	s.early = false
	if !child.lowered {
		s.module(child)
	}
	for i := range args.Entries {
		if entry := &args.Entries[i]; s.ctx.Err() == nil {
			entry.Port = portNamed(child.plan.Inputs, entry.Name)
			entry.Value = fit(entry.Value, entry.Port.Type)
		}
	}
	return args
}

func (s *scope) passProviders(d *ir.ModuleCall, component *plan.Instantiate) {
	var inherited, replaced []string
	for _, pass := range s.providersFor(d) {
		provider, source := s.configurations[pass.Outside], s.providerSource(pass.Outside.Name)
		port := portNamed(component.T.Module.Inputs, providerPortName(pass.Inside))
		switch {
		case provider == nil && pass.Inside.Alias != "":
			inherited = append(inherited, source)
		case provider == nil:
		case pass.Inside.Alias == "":
			replaced = append(replaced, source)
			component.Options.Providers = append(component.Options.Providers, present(provider))
		case port != nil:
			component.Args.Entries = append(component.Args.Entries, plan.Entry{Member: plan.Member{Name: port.Name, Port: port}, Value: fit(provider, port.Type)})
		}
	}
	if slices.ContainsFunc(inherited, func(source string) bool { return slices.Contains(replaced, source) }) {
		s.gap(d.Range, "this passes an inherited provider under an alias, and another in its place", "Give the inherited provider an alias, and convert again.")
	}
}

func (s *scope) declareDeferred(d *ir.ModuleCall, r repetition) {
	for _, deferred := range s.deferred {
		if deferred.call != d {
			continue
		}
		if s.demanded[deferred.input] {
			s.gap(deferred.argument.Range, "a count or for_each in this module needs an argument that depends on the module's own outputs",
				"Pass what the loop needs from elsewhere, or split the module, and convert again.")
		}
		t := argumentType(deferred.input)
		if !deferred.input.NonNull && deferred.input.Default != nil {
			t = nullable(t)
		}
		if r.collection() {
			t = holding(map[bool]plan.Kind{true: plan.List, false: plan.Map}[r.over.Type().Kind == plan.Number], t)
		}
		name := d.Name + "_" + deferred.argument.Name
		deferred.repetition = r
		deferred.statement = &plan.Defer{Origin: partOf(d, ir.Node{Range: deferred.argument.Range, Spaced: true}),
			Var: newVar(outputOf(t), name), Resolver: newVar(nil, "resolve_"+name)}
		s.emit(deferred.statement)
	}
}

// resolveDeferred supplies the deferred arguments that have all they read.
func (b *body) resolveDeferred() {
	b.deferred = slices.DeleteFunc(b.deferred, func(d *deferral) bool {
		ready := d.statement != nil
		ir.Walk(d.argument.Value, func(e ir.Expr) bool {
			ref, ok := e.(*ir.Ref)
			ready = ready && (!ok || b.symbols[ref.Target] != nil)
			return ready
		})
		if ready {
			s := b.scopeAt(d.argument.Range)
			supplied := s.repeat(d.repetition, func(plan.Expr) plan.Expr { return s.as(d.argument.Value, argumentType(d.input)).settle() })
			b.emit(&plan.Resolve{Origin: partOf(d.call, d.argument.Node), Resolver: d.statement.Resolver,
				Value: fit(output(waitingFor(supplied, s.after)), d.statement.Var.Type)})
		}
		return ready
	})
}
