package pulumi

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/emptypb"
)

func (e *engine) record(urn string, r *rpc.RegisterResourceRequest) *Resource {
	inputs := r.Object.AsMap()
	resource := &Resource{
		URN: urn, Type: r.Type, Name: r.Name, Order: len(e.run.Resources), Custom: r.Custom,
		Parent:       e.byURN[r.Parent],
		Provider:     e.provider(r.Provider),
		Inputs:       plainObject(inputs),
		SecretInputs: secretKeys(inputs),
		Dependencies: e.resources(r.Dependencies),
		Options: Options{
			Protect:                 r.GetProtect(),
			RetainOnDelete:          r.GetRetainOnDelete(),
			DeleteBeforeReplace:     deleteBeforeReplace(r),
			IgnoreChanges:           r.IgnoreChanges,
			ReplaceOnChanges:        r.ReplaceOnChanges,
			AdditionalSecretOutputs: r.AdditionalSecretOutputs,
			Aliases:                 r.AliasURNs,
			ImportID:                r.ImportId,
			Timeouts:                timeouts(r.CustomTimeouts),
			ReplacementTrigger:      plain(r.ReplacementTrigger.AsInterface()),
			ReplaceWith:             e.resources(r.ReplaceWith),
			DeletedWith:             e.byURN[r.DeletedWith],
		},
	}
	for _, alias := range r.Aliases {
		resource.Aliases = append(resource.Aliases, e.aliasURN(alias, r))
	}
	return resource
}

// provider finds a provider by its reference, which is its URN and its id.
func (e *engine) provider(reference string) *Resource {
	return e.byURN[reference[:max(strings.LastIndex(reference, "::"), 0)]]
}

func (e *engine) resources(urns []string) (found []*Resource) {
	for _, urn := range slices.Compact(slices.Sorted(slices.Values(urns))) {
		if resource := e.byURN[urn]; resource != nil {
			found = append(found, resource)
		}
	}
	return found
}

func deleteBeforeReplace(r *rpc.RegisterResourceRequest) *bool {
	if r.DeleteBeforeReplace || r.DeleteBeforeReplaceDefined {
		return new(r.DeleteBeforeReplace)
	}
	return nil
}

func timeouts(t *rpc.RegisterResourceRequest_CustomTimeouts) map[string]string {
	all := map[string]string{"create": t.GetCreate(), "update": t.GetUpdate(), "delete": t.GetDelete(), "read": t.GetRead()}
	maps.DeleteFunc(all, func(_, duration string) bool { return duration == "" })
	return all
}

func (e *engine) aliasURN(alias *rpc.Alias, r *rpc.RegisterResourceRequest) string {
	spec := alias.GetSpec()
	if spec == nil {
		return alias.GetUrn()
	}
	parent := cmp.Or(spec.GetParentUrn(), r.Parent)
	if spec.GetNoParent() {
		parent = ""
	}
	return e.urn(parent, cmp.Or(spec.Type, r.Type), cmp.Or(spec.Name, r.Name))
}

func (e *engine) RegisterStackTransform(_ context.Context, callback *rpc.Callback) (*emptypb.Empty, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.transforms = append(e.transforms, callback)
	return &emptypb.Empty{}, nil
}

// transform lets the resource's own transforms, and then the stack's, change a registration.
func (e *engine) transform(ctx context.Context, r *rpc.RegisterResourceRequest) error {
	e.mu.Lock()
	callbacks := slices.Concat(r.Transforms, e.transforms)
	e.mu.Unlock()
	for _, callback := range callbacks {
		request := &rpc.TransformRequest{Type: r.Type, Name: r.Name, Custom: r.Custom, Parent: r.Parent, Properties: r.Object, Options: optionsOf(r)}
		var response rpc.TransformResponse
		if err := callBack(ctx, callback, request, &response); err != nil {
			return err
		}
		r.Object = cmp.Or(response.Properties, r.Object)
		setOptions(r, cmp.Or(response.Options, request.Options))
	}
	return nil
}

func optionsOf(r *rpc.RegisterResourceRequest) *rpc.TransformResourceOptions {
	return &rpc.TransformResourceOptions{
		DependsOn: r.Dependencies, Provider: r.Provider, Providers: r.Providers,
		Protect: r.Protect, RetainOnDelete: r.RetainOnDelete, DeleteBeforeReplace: deleteBeforeReplace(r),
		IgnoreChanges: r.IgnoreChanges, ReplaceOnChanges: r.ReplaceOnChanges, AdditionalSecretOutputs: r.AdditionalSecretOutputs,
		Aliases: r.Aliases, Import: r.ImportId, CustomTimeouts: r.CustomTimeouts,
		ReplacementTrigger: r.ReplacementTrigger, ReplaceWith: r.ReplaceWith, DeletedWith: r.DeletedWith,
	}
}

func setOptions(r *rpc.RegisterResourceRequest, o *rpc.TransformResourceOptions) {
	r.Dependencies, r.Provider, r.Providers = o.DependsOn, o.Provider, o.Providers
	r.Protect, r.RetainOnDelete = o.Protect, o.RetainOnDelete
	r.DeleteBeforeReplace, r.DeleteBeforeReplaceDefined = o.GetDeleteBeforeReplace(), o.DeleteBeforeReplace != nil
	r.IgnoreChanges, r.ReplaceOnChanges, r.AdditionalSecretOutputs = o.IgnoreChanges, o.ReplaceOnChanges, o.AdditionalSecretOutputs
	r.Aliases, r.ImportId, r.CustomTimeouts = o.Aliases, o.Import, o.CustomTimeouts
	r.ReplacementTrigger, r.ReplaceWith, r.DeletedWith = o.ReplacementTrigger, o.ReplaceWith, o.DeletedWith
}

// callBack calls a function that the program serves.
func callBack(ctx context.Context, callback *rpc.Callback, request, response proto.Message) error {
	encoded, err := proto.Marshal(request)
	if err != nil {
		return err
	}
	connection, err := grpc.NewClient(callback.Target, grpc.WithTransportCredentials(insecure.NewCredentials()), grpc.WithNoProxy())
	if err != nil {
		return err
	}
	defer connection.Close()
	reply, err := rpc.NewCallbacksClient(connection).Invoke(ctx, &rpc.CallbackInvokeRequest{Token: callback.Token, Request: encoded})
	if err != nil {
		return err
	}
	return proto.Unmarshal(reply.Response, response)
}
