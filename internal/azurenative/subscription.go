package azurenative

import (
	"slices"

	"github.com/stackferry/stackferry/internal/catalog/native"
	"github.com/stackferry/stackferry/ir"
)

// subscriptions holds the inputs of modules that are always given the subscription of whoever deploys.
type subscriptions map[*ir.Input]bool

func ownSubscriptions(program *ir.Program) subscriptions {
	own, given := subscriptions{}, map[*ir.Input][]ir.Expr{}
	for _, m := range program.Modules {
		for _, call := range ir.All[*ir.ModuleCall](m) {
			if call.Module == nil {
				continue
			}
			for _, input := range ir.All[*ir.Input](call.Module) {
				given[input] = append(given[input], call.Arguments.Get(input.Name))
			}
		}
	}
	for known := -1; known < len(own); {
		known = len(own)
		for input, values := range given {
			if !slices.ContainsFunc(values, func(e ir.Expr) bool { return !own.has(e) }) {
				own[input] = true
			}
		}
	}
	return own
}

func (own subscriptions) has(e ir.Expr) (found bool) {
	switch e := e.(type) {
	case *ir.Context:
		found = e.Kind == ir.SubscriptionID
	case *ir.Ref:
		if local, ok := e.Target.(*ir.Local); ok {
			return own.has(local.Value)
		}
		input, _ := e.Target.(*ir.Input)
		found = own[input]
	}
	return found
}

// dropArguments leaves out the arguments for such inputs that the module no longer has.
func (own subscriptions) dropArguments(call *ir.ModuleCall) {
	if call.Module == nil {
		return
	}
	inputs := ir.All[*ir.Input](call.Module)
	call.Arguments.Items = slices.DeleteFunc(call.Arguments.Items, func(item *ir.Item) bool {
		return own.has(item.Value) && !slices.ContainsFunc(inputs, func(input *ir.Input) bool { return input.Name == item.Name })
	})
}

// providerFor gives the provider for a resource's subscription. It fails where that differs among the instances.
func (t *translator) providerFor(r *target) (ir.ProviderRef, bool) {
	ref := ir.ProviderRef{Name: native.Package.Name}
	if r.Subscription == nil || t.own.has(r.Subscription) {
		return ref, true
	}
	if mentions(r.Subscription, func(e ir.Expr) bool {
		context, ok := e.(*ir.Context)
		return ok && clientProperties[context.Kind] == ""
	}) {
		return ref, false
	}
	var key any = r.Subscription
	if fixed, ok := ir.TextOf(r.Subscription); ok {
		key = fixed
	} else if named, ok := r.Subscription.(*ir.Ref); ok {
		key = named.Target
	}
	if known, ok := t.providers[key]; ok {
		return known, true
	}
	ref.Alias = t.freeName("subscription")
	t.providers[key] = ref
	t.add(&ir.Provider{
		Node: ir.Node{Range: r.Range, Spaced: true}, ProviderRef: ref,
		Body: &ir.Object{Items: []*ir.Item{{Name: "subscriptionId", Value: r.Subscription}}},
	})
	t.note(r.Range, "what may be in another subscription has a provider of its own, which does not read the stack's azure-native settings",
		"Sign in with the Azure CLI or the ARM_* environment variables, or add the settings to that provider.")
	return ref, true
}

// lookUpSubscription reads a subscription's display name through azurerm, since azure-native has no function for it.
func (t *translator) lookUpSubscription(r *ir.Resource) {
	r.Body = (&ir.Object{Range: r.Range}).Add("subscription_id", call("basename", r.Location.ID))
	r.Type, r.APIVersion, r.Location, r.Provider = "azurerm_subscription", "", nil, ir.ProviderRef{Name: "azurerm"}
	displayName := func(e ir.Expr) ir.Expr {
		if read, ok := e.(*ir.Attr); ok && read.Name == "displayName" {
			if output, ok := read.Of.(*ir.Attr); ok {
				if ref, ok := output.Of.(*ir.Ref); ok && ref.Target == r {
					return attr(ref, "display_name")
				}
			}
		}
		return nil
	}
	for _, d := range t.module.Declarations {
		ir.RewriteDeclaration(d, func(e ir.Expr) ir.Expr { return ir.Rewrite(e, displayName) })
	}
}
