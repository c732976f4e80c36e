package pulumi

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/types/known/emptypb"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/stackferry/stackferry/conformance/cloud"
	"github.com/stackferry/stackferry/internal/catalog"
)

const (
	stackType = "pulumi:pulumi:Stack"
	stashType = "pulumi:index:Stash"
)

// engine is the side of Pulumi's engine that a program talks to.
type engine struct {
	rpc.UnimplementedResourceMonitorServer
	rpc.UnimplementedEngineServer
	host     Host
	settings Settings

	mu         sync.Mutex
	types      *types
	byURN      map[string]*Resource
	transforms []*rpc.Callback
	run        Run
}

func newEngine(host Host, settings Settings, types *types) *engine {
	e := &engine{host: host, settings: settings, types: types, byURN: map[string]*Resource{}}
	e.run.Outputs = cloud.Object{}
	return e
}

func (*engine) SupportsFeature(_ context.Context, r *rpc.SupportsFeatureRequest) (*rpc.SupportsFeatureResponse, error) {
	supported := []string{"secrets", "aliasSpecs", "deletedWith", "replaceWith", "transforms", "parameterization"}
	return &rpc.SupportsFeatureResponse{HasSupport: slices.Contains(supported, r.Id)}, nil
}

func (e *engine) urn(parent, typ, name string) string {
	if parts := strings.SplitN(parent, "::", 4); len(parts) == 4 && parts[2] != stackType {
		typ = parts[2] + "$" + typ
	}
	return strings.Join([]string{"urn:pulumi:" + e.host.Stack, e.host.Project, typ, name}, "::")
}

func (e *engine) RegisterResource(ctx context.Context, r *rpc.RegisterResourceRequest) (*rpc.RegisterResourceResponse, error) {
	urn := e.urn(r.Parent, r.Type, r.Name)
	if r.Type == stackType {
		return &rpc.RegisterResourceResponse{Urn: urn}, nil
	}
	if err := e.transform(ctx, r); err != nil {
		return nil, err
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.byURN[urn] != nil {
		return nil, fmt.Errorf("duplicate resource URN %s", urn)
	}
	resource := e.record(urn, r)
	e.byURN[urn], e.run.Resources = resource, append(e.run.Resources, resource)
	if !r.Custom {
		return &rpc.RegisterResourceResponse{Urn: urn}, nil
	}

	resource.Outputs = e.create(resource)
	id := ""
	if !e.host.Preview {
		id = cloud.Text(cmp.Or(resource.Outputs["id"], any(r.Name+"-id")))
	}
	secrets := slices.Concat(resource.SecretInputs, resource.AdditionalSecretOutputs)
	if r.Type == stashType && len(resource.SecretInputs) > 0 {
		secrets = append(secrets, "output")
	}
	outputs, err := structpb.NewStruct(withSecrets(resource.Outputs, secrets))
	return &rpc.RegisterResourceResponse{Urn: urn, Id: id, Object: outputs}, err
}

// create deploys a custom resource and returns its outputs.
func (e *engine) create(r *Resource) cloud.Object {
	outputs := maps.Clone(r.Inputs)
	if typ := e.types.behind(r.Type, catalog.Resource); typ != nil {
		inputs := toTerraform(typ.shape, typ.names, r.Inputs)
		e.deployed(typ.name, cloud.Canonical(typ.shape, inputs).(cloud.Object))
		state := cloud.Create(typ.name, typ.shape, inputs)
		if e.host.Preview {
			state = cloud.Fill(typ.shape, inputs, func(string, *cloud.Shape) any { return Unknown })
		}
		outputs = toPulumi(typ.shape, typ.names, state)
	} else if r.Type == stashType {
		outputs["output"] = outputs["input"]
	} else if !strings.HasPrefix(r.Type, "pulumi:") && !strings.HasPrefix(r.Type, "command:") {
		e.deployed(r.Type, r.Inputs)
	}
	if e.settings.AllUnknown {
		outputs = mapObject(outputs, func(any) any { return Unknown })
	}
	maps.Copy(outputs, e.settings.Results[r.Type])
	return outputs
}

func (e *engine) deployed(typ string, inputs cloud.Object) {
	e.run.Deployment.Resources = append(e.run.Deployment.Resources, cloud.Resource{Type: typ, Inputs: inputs})
}

func (e *engine) Invoke(_ context.Context, r *rpc.ResourceInvokeRequest) (*rpc.ResourceInvokeResponse, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	args := r.Args.AsMap()
	invoke := &Invoke{Token: r.Tok, Args: plainObject(args), SecretArgs: secretKeys(args), Provider: e.provider(r.Provider), After: len(e.run.Resources)}
	e.run.Invokes = append(e.run.Invokes, invoke)

	outputs := cloud.Object{}
	if typ := e.types.behind(r.Tok, catalog.DataSource); typ != nil {
		outputs = toPulumi(typ.shape, typ.names, cloud.Create(typ.name, typ.shape, toTerraform(typ.shape, typ.names, invoke.Args)))
	} else if e.settings.Results[r.Tok] == nil {
		return nil, fmt.Errorf("%s stands for no data source: give its result in Settings.Results", r.Tok)
	}
	maps.Copy(outputs, e.settings.Results[r.Tok])
	result, err := structpb.NewStruct(outputs)
	return &rpc.ResourceInvokeResponse{Return: result}, err
}

func (e *engine) RegisterResourceOutputs(_ context.Context, r *rpc.RegisterResourceOutputsRequest) (*emptypb.Empty, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	outputs := r.Outputs.AsMap()
	if component := e.byURN[r.Urn]; component != nil {
		component.Outputs = plainObject(outputs)
	} else {
		e.run.Outputs, e.run.SecretOutputs = plainObject(outputs), secretKeys(outputs)
	}
	return &emptypb.Empty{}, nil
}

func (e *engine) Log(_ context.Context, r *rpc.LogRequest) (*emptypb.Empty, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if r.Severity != rpc.LogSeverity_DEBUG {
		e.run.Logs = append(e.run.Logs, Log{Severity: Severity(r.Severity.String()), Message: r.Message})
	}
	return &emptypb.Empty{}, nil
}

func (*engine) RegisterPackage(_ context.Context, r *rpc.RegisterPackageRequest) (*rpc.RegisterPackageResponse, error) {
	return &rpc.RegisterPackageResponse{Ref: r.Name}, nil
}

func (*engine) SetRootResource(context.Context, *rpc.SetRootResourceRequest) (*rpc.SetRootResourceResponse, error) {
	return &rpc.SetRootResourceResponse{}, nil
}

func (*engine) SignalAndWaitForShutdown(context.Context, *emptypb.Empty) (*emptypb.Empty, error) {
	return &emptypb.Empty{}, nil
}
