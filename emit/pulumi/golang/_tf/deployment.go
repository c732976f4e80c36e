package tf

import (
	"context"
	"errors"
	"sync"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

// resourcesIn lists the resources at any depth within a value.
func resourcesIn(value any) []pulumi.Resource {
	var resources []pulumi.Resource
	rebuild(value, func(leaf any) any {
		if resource, ok := leaf.(pulumi.Resource); ok {
			resources = append(resources, resource)
		}
		return nil
	})
	return resources
}

// awaited is the option to wait for the outputs within a value, and to depend on the resources that they come from.
func awaited(value any) pulumi.ResourceOrInvokeOption {
	sources := pulumi.ResourceArray{}.ToResourceArrayOutput().ApplyT(func([]pulumi.Resource) ([]pulumi.Resource, error) {
		// Awaiting, unlike applying, gives the dependencies of a value that a preview does not know.
		result, err := await(outputsIn(value))
		return append(resourcesIn(result.Value), result.Dependencies...), err
	})
	return pulumi.DependsOnInputs(sources.(pulumi.ResourceArrayOutput))
}

// DependsOn has a resource wait for the resources and outputs at any depth within the values.
func DependsOn(values ...any) pulumi.ResourceOption {
	return pulumi.Composite(pulumi.DependsOn(resourcesIn(values)), awaited(values))
}

// LookUpAfter is DependsOn for a look-up.
func LookUpAfter(values ...any) pulumi.InvokeOption {
	return pulumi.CompositeInvoke(pulumi.DependsOn(resourcesIn(values)), awaited(values))
}

// Inherited gives all that a component's options tell it to depend on.
func Inherited(opts []pulumi.ResourceOption) any {
	options := must(pulumi.NewResourceOptions(opts...))
	return []any{options.DependsOn, options.DependsOnInputs}
}

// WaitFor gives one output of a value, which also depends on the resources and outputs within the others.
func WaitFor[O any](value any, others ...any) O {
	output := then([]any{value, outputsIn(others)}, func(known any) any { return At(known, 0) })
	return As[O](pulumi.OutputWithDependencies(context.Background(), output, resourcesIn(others)...))
}

// checks are the outputs of Ensure and Advise. Pulumi overlooks the error of an output that nothing uses.
var checks struct {
	sync.Mutex
	outputs []pulumi.Output
}

// check calls report with the message, unless the test holds. A secret message is withheld.
func check(test, message any, report func(message string) error) pulumi.BoolOutput {
	output := Apply[pulumi.BoolOutput](pulumi.Unsecret(Any(test)), func(holds bool) bool {
		if holds {
			return true
		}
		text := "a condition does not hold, and its message is secret or not known yet"
		if result := must(await(message)); result.Known && !result.Secret {
			text = ToString(result.Value)
		}
		return must(true, report(text))
	})
	checks.Lock()
	defer checks.Unlock()
	checks.outputs = append(checks.outputs, output)
	return output
}

// Ensure gives an output of true, or stops the program with the message once the test is known not to hold.
func Ensure(test, message any) pulumi.BoolOutput {
	return check(test, message, errors.New)
}

// Advise is Ensure, but only logs a warning.
func Advise(ctx *pulumi.Context, test, message any) pulumi.BoolOutput {
	return check(test, message, func(text string) error { return ctx.Log.Warn(text, nil) })
}

// AwaitChecks waits for every Ensure and Advise, and gives the first error.
func AwaitChecks() error {
	checks.Lock()
	outputs := checks.outputs
	checks.outputs = nil
	checks.Unlock()
	for _, output := range outputs {
		if _, err := await(output); err != nil {
			return err
		}
	}
	return nil
}

// Configured gives a value that stands for an attribute of a resource. It fails if there is no such resource.
func Configured[T any](resource any, value T) T {
	NotNull(resource)
	return value
}

// stackDefaults are the options that resources have beneath their own.
var stackDefaults struct {
	deleteFirst bool
	// adoptions has the id of each resource to adopt, by its type and name.
	adoptions sync.Map
}

// addStackDefaults gives all the defaults at once, since each transformation starts anew from a resource's own options.
func addStackDefaults(args *pulumi.ResourceTransformationArgs) *pulumi.ResourceTransformationResult {
	_, custom := args.Resource.(pulumi.CustomResource)
	if _, provider := args.Resource.(pulumi.ProviderResource); provider || !custom {
		return nil
	}
	id, _ := stackDefaults.adoptions.Load([2]string{args.Type, args.Name})
	options := []pulumi.ResourceOption{Import(id)}
	if stackDefaults.deleteFirst {
		options = append(options, pulumi.DeleteBeforeReplace(true))
	}
	return &pulumi.ResourceTransformationResult{Props: args.Props, Opts: append(options, args.Opts...)}
}

// DeleteBeforeReplacing has each resource that is created later deleted before it is replaced,
// as Terraform does, unless its own options say otherwise.
func DeleteBeforeReplacing(ctx *pulumi.Context) error {
	stackDefaults.deleteFirst = true
	return ctx.RegisterStackTransformation(addStackDefaults)
}

// Adopt has the resource of a type and name, which is created later, imported from an id.
func Adopt(ctx *pulumi.Context, token, name string, id any) error {
	stackDefaults.adoptions.Store([2]string{token, name}, id)
	return ctx.RegisterStackTransformation(addStackDefaults)
}

// Import is the option to adopt what has an id, unless that is null.
func Import(id any) pulumi.ResourceOption {
	if IsNull(id) {
		return pulumi.Composite()
	}
	return pulumi.Import(As[pulumi.IDOutput](id))
}

// Timeouts is the option for an object that has some of create, read, update and delete, or is null.
func Timeouts(limits any) pulumi.ResourceOption {
	given := Arg[map[string]string](limits)
	if len(given) == 0 {
		return pulumi.Composite()
	}
	return pulumi.Timeouts(&pulumi.CustomTimeouts{Create: given["create"], Read: given["read"], Update: given["update"], Delete: given["delete"]})
}
