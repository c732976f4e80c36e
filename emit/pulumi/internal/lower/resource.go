package lower

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
	"github.com/stackferry/stackferry/internal/catalog/native"
	"github.com/stackferry/stackferry/internal/suggest"
	"github.com/stackferry/stackferry/ir"
)

const builtinProvider = "terraform.io/builtin/terraform"

func (s *scope) resource(d *ir.Resource) {
	for _, trigger := range d.Lifecycle.ActionTriggers {
		s.gap(trigger.Range, "Pulumi has no actions to trigger", "Do what the action does in a resource hook or a command.")
	}
	switch source := s.providerSource(d.Provider.Name); {
	case d.Mode == ir.Ephemeral:
		s.leaveOut(d, "Pulumi has no ephemeral resources, such as "+d.Type,
			"Use the look-up or resource of the same name, whose value Pulumi keeps encrypted in its state.", d.Name)
	case d.Mode == ir.Action:
		s.leaveOut(d, "Pulumi has no actions, such as "+d.Type, "Do what the action does in a resource hook or a command.", d.Name)
	case source == native.Source:
		s.nativeResource(d)
	case source == builtinProvider && d.Type == "terraform_data":
		s.terraformData(d)
	case source == builtinProvider && d.Type == "terraform_remote_state":
		s.remoteState(d)
	default:
		if sdk := s.findType(d, source); sdk != nil && sdk.Lookup {
			s.lookupOf(d, sdk, d.Body)
		} else if sdk != nil {
			s.afterCreating(d, s.managed(d, &d.Lifecycle, sdk, s.withOldDefaults(sdk, d.Type, d.Body)))
		}
	}
}

// findType finds a resource's class or function, or else makes a gap of the resource.
func (s *scope) findType(d *ir.Resource, source string) *plan.SDK {
	provider := s.catalog.Provider(source)
	if provider == nil {
		s.leaveOut(d, fmt.Sprintf("the shape of %s is not known: %s is not among the built-in providers", d.Type, source),
			"Save the output of `terraform providers schema -json` to a file, and pass it with --schema.", d.Name)
		return nil
	}
	kind := kindOf(d)
	t := provider.Type(kind, d.Type)
	switch {
	case t == nil:
		advice := provider.Removal(kind, d.Type, nil)
		advice = cmp.Or(advice, suggest.DidYouMean(d.Type, provider.TypeNames(kind)), upgradeAdvice)
		s.leaveOut(d, fmt.Sprintf("%s %s has no %s", provider.Source, provider.Version, d.Type), advice, d.Name)
	case t.Token == "":
		s.leaveOut(d, fmt.Sprintf("Pulumi's %s package has nothing for %s", provider.Package.Name, d.Type), byHand, d.Name)
	default:
		return &plan.SDK{Package: s.packageOf(provider), Type: t, Block: t.Body, Lookup: d.Mode == ir.Lookup}
	}
	return nil
}

func resourceType(sdk *plan.SDK) *plan.Type {
	return complete(&plan.Type{Kind: plan.Resource, SDK: sdk})
}

// managed lowers a resource that the program creates.
func (s *scope) managed(d *ir.Resource, lifecycle *ir.Lifecycle, sdk *plan.SDK, body *ir.Object) repetition {
	s.manages = true
	r := s.repetition(d, &d.Repetition, resourceNames(d, sdk, false)[0])
	created := s.repeat(r, func(key plan.Expr) plan.Expr {
		s.waitFor(d.DependsOn)
		s.preconditions(d, r)
		resource := &plan.New{Typed: typed(resourceType(sdk)), Name: s.logicalName(d.Type, d.Name, key), Args: s.arguments(body, sdk)}
		resource.Options = s.resourceOptions(d, lifecycle, sdk, key)
		return resource
	})
	v := s.define(s.originOf(d), created, resourceNames(d, sdk, r.collection())...)
	s.symbols[d] = &symbol{variable: v, handle: v, single: r.single()}
	return r
}

// afterCreating adds what follows a resource, and what those who read it must wait for in turn.
func (s *scope) afterCreating(d *ir.Resource, r repetition) {
	s.symbols[d].after = slices.Concat(s.provisioners(d, r), s.postconditions(d, r))
}

func (s *scope) lookupOf(d *ir.Resource, sdk *plan.SDK, body *ir.Object) {
	r := s.repetition(d, &d.Repetition, resourceNames(d, sdk, false)[0])
	direct := false
	found := s.repeat(r, func(plan.Expr) plan.Expr {
		s.waitFor(d.DependsOn)
		s.preconditions(d, r)
		s.sawOutput = false
		lookup := &plan.Invoke{Function: sdk, Args: s.arguments(body, sdk)}
		if s.ordered {
			s.dependOn(&plan.Inherited{Typed: typed(anyType)})
		}
		direct = s.demanded[d] && !s.sawOutput && len(s.after) == 0
		lookup.T, lookup.Direct = sdkObject(sdk, sdk.Block, false), direct
		if !direct {
			lookup.T = outputOf(lookup.T)
		}
		lookup.Options = plan.Options{Provider: s.configurations[d.Provider], DependsOn: s.after}
		return lookup
	})
	s.plan.Async = s.plan.Async || direct
	s.symbols[d] = &symbol{variable: s.define(s.originOf(d), found, resourceNames(d, sdk, r.collection())...), single: r.single()}
	s.symbols[d].after = s.postconditions(d, r)
	if d.Scope != nil {
		s.note(d.Range, "a failure of this look-up stops the program, where Terraform only warns of one within a check",
			"Remove the check if the look-up may fail.")
	}
}

// preconditions states a resource's conditions before it, or for a repeated one in what each instance depends on.
func (s *scope) preconditions(d *ir.Resource, r repetition) {
	if !r.single() && !r.collection() {
		s.dependOn(s.check(d, d.Lifecycle.Preconditions, false)...)
		return
	}
	for _, condition := range d.Lifecycle.Preconditions {
		test, message := s.conditionParts(condition)
		s.dependOn(gate(plan.HelperEnsure, test, message))
	}
}

func (s *scope) postconditions(d *ir.Resource, r repetition) (gates []plan.Expr) {
	for _, condition := range d.Lifecycle.Postconditions {
		s.after = nil
		checked := s.alongside(d, r, func(plan.Expr) plan.Expr {
			test, message := s.conditionParts(condition)
			return gate(plan.HelperEnsure, test, message)
		})
		gates = append(gates, read(s.define(partOf(d, condition.Node), checked, d.Name+"_check")))
	}
	return gates
}

// alongside evaluates body for each instance of a resource that has been declared, with self at hand.
func (s *scope) alongside(d *ir.Resource, r repetition, body func(key plan.Expr) plan.Expr) plan.Expr {
	own := s.symbols[d]
	if r.single() {
		r.test = isNotNull(read(own.variable))
	}
	return s.repeat(r, func(key plan.Expr) plan.Expr {
		s.contexts[ir.Self] = func() value { return s.pick(own.variable, key) }
		return body(key)
	})
}

func itemNamed(body *ir.Object, name string) *ir.Item {
	if body == nil {
		return nil
	}
	if i := slices.IndexFunc(body.Items, func(item *ir.Item) bool { return item.Name == name }); i >= 0 {
		return body.Items[i]
	}
	return nil
}
