package terraform

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"slices"
	"sync"

	"github.com/hashicorp/go-hclog"
	"github.com/hashicorp/go-plugin"
	tf "github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6/tf6server"
	"github.com/zclconf/go-cty/cty"
	ctyjson "github.com/zclconf/go-cty/cty/json"
	"github.com/zclconf/go-cty/cty/msgpack"

	"github.com/stackferry/stackferry/conformance/cloud"
)

// recorder gathers the resources that all providers of a run create.
type recorder struct {
	mu        sync.Mutex
	resources []cloud.Resource
}

func (r *recorder) add(resource cloud.Resource) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.resources = append(r.resources, resource)
}

func (r *recorder) all() []cloud.Resource {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Clone(r.resources)
}

// standIn is a provider with those types of a real one that a configuration names.
type standIn struct {
	tf.ProviderServer // nil, for the calls that a first apply never makes
	schema            *tf.GetProviderSchemaResponse
	types             map[typeName]typeInfo
	seen              *recorder
}

type typeName struct {
	name string
	data bool
}

type typeInfo struct {
	shape *cloud.Shape
	value cty.Type
}

func newStandIn(provider cloud.Provider, words map[string]bool, seen *recorder) (*standIn, error) {
	s := &standIn{seen: seen, types: map[typeName]typeInfo{}, schema: &tf.GetProviderSchemaResponse{
		Provider:          &tf.Schema{Block: protocolBlock(provider.Settings.Block)},
		ResourceSchemas:   map[string]*tf.Schema{},
		DataSourceSchemas: map[string]*tf.Schema{},
	}}
	for _, block := range s.schema.Provider.Block.BlockTypes {
		block.MinItems = 0 // a library module has no provider block
	}
	for data, schemas := range map[bool]map[string]*tf.Schema{false: s.schema.ResourceSchemas, true: s.schema.DataSourceSchemas} {
		for word := range words {
			block := provider.Block(word, data)
			if block == nil {
				continue
			}
			schemas[word] = &tf.Schema{Block: protocolBlock(block)}
			value, err := ctyjson.UnmarshalType([]byte(cloud.JSON(schemas[word].ValueType())))
			if err != nil {
				return nil, err
			}
			s.types[typeName{word, data}] = typeInfo{cloud.ShapeOf(block), value}
		}
	}
	return s, nil
}

// silenceProtocolLog stops the plugin library from tracing every call, which only the environment can do.
var silenceProtocolLog = sync.OnceValue(func() error {
	return errors.Join(os.Setenv("TF_LOG_SDK", "off"), os.Setenv("TF_LOG_SDK_PROTO", "off"))
})

// serve answers Terraform until ctx ends, and returns the provider's entry for TF_REATTACH_PROVIDERS.
func (s *standIn) serve(ctx context.Context, source string) (cloud.Object, error) {
	if err := silenceProtocolLog(); err != nil {
		return nil, err
	}
	ready, ended := make(chan *plugin.ReattachConfig), make(chan error, 1)
	go func() {
		ended <- tf6server.Serve(source, func() tf.ProviderServer { return s }, tf6server.WithDebug(ctx, ready, make(chan struct{})),
			tf6server.WithGoPluginLogger(hclog.NewNullLogger()), tf6server.WithoutLogStderrOverride())
	}()
	select {
	case err := <-ended:
		return nil, errors.Join(errors.New("the stand-in provider did not start"), err)
	case c := <-ready:
		address := cloud.Object{"Network": c.Addr.Network(), "String": c.Addr.String()}
		return cloud.Object{"Protocol": "grpc", "ProtocolVersion": 6, "Pid": c.Pid, "Test": true, "Addr": address}, nil
	}
}

// state works out what a resource or data source looks like once it exists.
func (s *standIn) state(name typeName, config *tf.DynamicValue, record bool) (*tf.DynamicValue, error) {
	info := s.types[name]
	value, err := msgpack.Unmarshal(config.MsgPack, info.value)
	if err != nil {
		return nil, err
	}
	if !value.IsWhollyKnown() {
		return info.encode(info.planned(value))
	}
	text, err := ctyjson.Marshal(value, info.value)
	var inputs cloud.Object
	if err := errors.Join(err, json.Unmarshal(text, &inputs)); err != nil {
		return nil, err
	}
	if record {
		s.seen.add(cloud.Resource{Type: name.name, Inputs: cloud.Canonical(info.shape, inputs).(cloud.Object)})
	}
	if value, err = ctyjson.Unmarshal([]byte(cloud.JSON(cloud.Create(name.name, info.shape, inputs))), info.value); err != nil {
		return nil, err
	}
	return info.encode(value)
}

// planned leaves unknown all that will be computed from inputs that are not known yet.
func (info typeInfo) planned(config cty.Value) cty.Value {
	fields := config.AsValueMap()
	for name, field := range fields {
		if shape := info.shape.Fields[name]; shape.Block || shape.Computed && field.IsNull() {
			fields[name] = cty.UnknownVal(field.Type())
		}
	}
	return cty.ObjectVal(fields)
}

func (info typeInfo) encode(value cty.Value) (*tf.DynamicValue, error) {
	data, err := msgpack.Marshal(value, info.value)
	return &tf.DynamicValue{MsgPack: data}, err
}

func (s *standIn) ReadDataSource(_ context.Context, r *tf.ReadDataSourceRequest) (*tf.ReadDataSourceResponse, error) {
	state, err := s.state(typeName{r.TypeName, true}, r.Config, false)
	return &tf.ReadDataSourceResponse{State: state}, err
}

func (s *standIn) PlanResourceChange(_ context.Context, r *tf.PlanResourceChangeRequest) (*tf.PlanResourceChangeResponse, error) {
	state, err := s.state(typeName{r.TypeName, false}, r.Config, false)
	return &tf.PlanResourceChangeResponse{PlannedState: state, UnsafeToUseLegacyTypeSystem: true}, err
}

func (s *standIn) ApplyResourceChange(_ context.Context, r *tf.ApplyResourceChangeRequest) (*tf.ApplyResourceChangeResponse, error) {
	state, err := s.state(typeName{r.TypeName, false}, r.Config, true)
	return &tf.ApplyResourceChangeResponse{NewState: state, UnsafeToUseLegacyTypeSystem: true}, err
}

func (s *standIn) GetProviderSchema(context.Context, *tf.GetProviderSchemaRequest) (*tf.GetProviderSchemaResponse, error) {
	return s.schema, nil
}

func (*standIn) GetResourceIdentitySchemas(context.Context, *tf.GetResourceIdentitySchemasRequest) (*tf.GetResourceIdentitySchemasResponse, error) {
	return &tf.GetResourceIdentitySchemasResponse{}, nil
}

func (*standIn) ValidateProviderConfig(_ context.Context, r *tf.ValidateProviderConfigRequest) (*tf.ValidateProviderConfigResponse, error) {
	return &tf.ValidateProviderConfigResponse{PreparedConfig: r.Config}, nil
}

func (*standIn) ConfigureProvider(context.Context, *tf.ConfigureProviderRequest) (*tf.ConfigureProviderResponse, error) {
	return &tf.ConfigureProviderResponse{}, nil
}

func (*standIn) StopProvider(context.Context, *tf.StopProviderRequest) (*tf.StopProviderResponse, error) {
	return &tf.StopProviderResponse{}, nil
}

func (*standIn) ValidateResourceConfig(context.Context, *tf.ValidateResourceConfigRequest) (*tf.ValidateResourceConfigResponse, error) {
	return &tf.ValidateResourceConfigResponse{}, nil
}

func (*standIn) ValidateDataResourceConfig(context.Context, *tf.ValidateDataResourceConfigRequest) (*tf.ValidateDataResourceConfigResponse, error) {
	return &tf.ValidateDataResourceConfigResponse{}, nil
}
