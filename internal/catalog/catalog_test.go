package catalog

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/zclconf/go-cty/cty"
)

// decodeAll decodes a provider into values that the caller may change.
func decodeAll(source string) *Schema {
	p := (&Catalog{providers: openProviders(embedded)}).Provider(source)
	s := &Schema{Source: p.Source, Version: p.Version, Package: p.Package, Settings: p.Settings()}
	for kind := range Kind(kinds) {
		for _, name := range p.TypeNames(kind) {
			s.Types[kind] = append(s.Types[kind], p.Type(kind, name))
		}
	}
	return s
}

func typeAt(t *testing.T, address string) *Type {
	t.Helper()
	types := typesOf(address)
	require.Len(t, types, 1, address)
	return types[0]
}

func fieldAt(t *testing.T, address, path string) *Field {
	t.Helper()
	f := lookup(typeAt(t, address), path)
	require.NotNil(t, f, "%s.%s", address, path)
	return f
}

func TestProviderAddresses(t *testing.T) {
	aws := Builtin().Provider("hashicorp/aws")
	require.NotNil(t, aws)
	for _, source := range []string{"aws", "HashiCorp/AWS", "registry.terraform.io/hashicorp/aws", "registry.opentofu.org/hashicorp/aws"} {
		assert.Same(t, aws, Builtin().Provider(source), source)
	}
	for _, source := range []string{"", "/", "someone/aws", "hashicorp/nothing"} {
		assert.Nil(t, Builtin().Provider(source), source)
	}
	assert.NotNil(t, Builtin().Provider("terraform.io/builtin/terraform").Type(Resource, "terraform_data"))
}

func TestPackages(t *testing.T) {
	gcp := Builtin().Provider("google").Package
	assert.Equal(t, []string{"gcp", "@pulumi/gcp", "pulumi-gcp", "pulumi_gcp"}, []string{gcp.Name, gcp.NPM, gcp.PyPI, gcp.Python})
	assert.Equal(t, "github.com/pulumi/pulumi-gcp/sdk/v9/go/gcp/compute", gcp.GoImport([]string{"compute"}))
	assert.True(t, gcp.NullableInputs)
	assert.Equal(t, "@pulumiverse/time", Builtin().Provider("time").Package.NPM)
	assert.Empty(t, Builtin().Provider("local").Package.PyPI, "pulumi-local on PyPI is an unrelated program")
	assert.True(t, Builtin().Provider("azurestack").Package.Bridged)
}

func TestTypeNamesInEachLanguage(t *testing.T) {
	for address, want := range map[string][4]string{
		"aws":                     {"pulumi:providers:aws", "Provider", "Provider", "Provider"},
		"aws_subnet":              {"aws:ec2/subnet:Subnet", "Subnet", "Subnet", "Subnet"},
		"aws_db_instance":         {"aws:rds/instance:Instance", "Instance", "Instance", "Instance"},
		"aws_alb":                 {"aws:alb/loadBalancer:LoadBalancer", "LoadBalancer", "LoadBalancer", "LoadBalancer"},
		"data.aws_vpc":            {"aws:ec2/getVpc:getVpc", "getVpc", "get_vpc", "LookupVpc"},
		"data.aws_region":         {"aws:index/getRegion:getRegion", "getRegion", "get_region", "GetRegion"},
		"data.azurerm_subnet":     {"azure:network/getSubnet:getSubnet", "getSubnet", "get_subnet", "LookupSubnet"},
		"data.azurerm_public_ips": {"azure:network/getPublicIPs:getPublicIPs", "getPublicIPs", "get_public_i_ps", "GetPublicIPs"},
		"data.cloudinit_config":   {"cloudinit:index/getConfig:getConfig", "getConfig", "get_config", "LookupConfig"},
		"random_id":               {"random:index/randomId:RandomId", "RandomId", "RandomId", "RandomId"},
		"azurestack_lb_rule":      {"azurestack:index/lbRule:LbRule", "LbRule", "LbRule", "LbRule"},
		"data.local_command":      {},
		"google_privileged_access_manager_entitlement": {
			"gcp:privilegedaccessmanager/entitlement:entitlement", "Entitlement", "Entitlement", "Entitlement",
		},
	} {
		typ := typeAt(t, address)
		assert.Equal(t, want, [4]string{typ.Token, typ.Member, typ.PythonName, typ.GoName}, address)
	}
	assert.Equal(t, []string{"lambda_"}, PythonModule(typeAt(t, "aws_lambda_function").Module))
	assert.True(t, typeAt(t, "data.azurerm_client_config").NoArgs)
	assert.False(t, typeAt(t, "data.aws_caller_identity").NoArgs)
	assert.Nil(t, Builtin().Provider("aws").Type(DataSource, "aws_nothing"))
	assert.Empty(t, Builtin().Provider("random").Type(Ephemeral, "random_password").Token)
}

func TestPropertyNames(t *testing.T) {
	for _, c := range [][5]string{
		{"aws_vpc", "ipv6_cidr_block", "ipv6CidrBlock", "ipv6_cidr_block", "Ipv6CidrBlock"},
		{"aws_autoscaling_group", "tag", "tags", "tags", "Tags"},
		{"aws_lambda_function", "function_name", "name", "name", "Name"},
		{"aws_api_gateway_method", "rest_api_id", "restApi", "rest_api", "RestApi"},
		{"aws_s3_bucket_website_configuration", "routing_rule", "routingRules", "routing_rules", "RoutingRules"},
		{"aws_s3_bucket_website_configuration", "routing_rules", "routingRuleDetails", "routing_rule_details", "RoutingRuleDetails"},
		{"aws_cognito_user_pool", "lambda_config", "lambdaConfig", "lambda_config", "LambdaConfig"},
		{"google_storage_bucket", "terraform_labels", "pulumiLabels", "pulumi_labels", "PulumiLabels"},
		{"aws_instance", "timeouts", "", "", ""},
	} {
		f := fieldAt(t, c[0], c[1])
		want, got := c[2:], []string{f.Pulumi, f.PythonName(), f.GoName()}
		assert.Equal(t, want, got, c[:2])
	}
}

func TestFieldFacts(t *testing.T) {
	template := fieldAt(t, "aws_autoscaling_group", "launch_template")
	assert.True(t, template.IsBlock && template.Single && template.Nesting == NestList)
	assert.Equal(t, "GroupLaunchTemplate", template.Nested().Name)
	assert.Equal(t, []string{"autoscaling"}, template.Nested().Module)

	ingress := fieldAt(t, "aws_security_group", "ingress")
	assert.True(t, ingress.AsBlocks && !ingress.IsBlock && ingress.Nesting == NestSet)
	assert.True(t, ingress.Nested().Field("from_port").Int)
	assert.False(t, fieldAt(t, "aws_cloudwatch_metric_alarm", "threshold").Int)

	assert.Equal(t, "Managed by Terraform", fieldAt(t, "aws_security_group", "description").TerraformDefault)
	assert.Equal(t, FileArchive, fieldAt(t, "aws_lambda_function", "filename").Asset)
	assert.Equal(t, FileAsset, fieldAt(t, "aws_s3_object", "source").Asset)
	assert.Equal(t, cty.Number, fieldAt(t, "aws_lb_target_group", "deregistration_delay").SDKType)
	assert.Equal(t, "rds.EngineType", fieldAt(t, "aws_rds_cluster_instance", "engine").Enum)
	assert.True(t, fieldAt(t, "aws_autoscaling_group", "enabled_metrics").Narrow)
	assert.True(t, fieldAt(t, "aws_iam_role", "assume_role_policy").Union)
	assert.True(t, fieldAt(t, "aws_db_instance", "password_wo").WriteOnly)

	instanceType := fieldAt(t, "aws_instance", "instance_type")
	assert.False(t, instanceType.Narrow || instanceType.Union, "a string or an enum is a plain string")

	assert.Equal(t, "GetAmiFilterResult", fieldAt(t, "data.aws_ami", "filter").Nested().PythonOutput)
	assert.Equal(t, "BucketVersioningType", fieldAt(t, "aws_s3_bucket", "versioning").Nested().GoName)

	cidr := fieldAt(t, "aws_vpc", "cidr_block")
	assert.True(t, cidr.GoInputOptional && !cidr.GoOutputOptional, "an optional argument that is always returned")
	assert.True(t, template.Nested().Field("id").GoOutputOptional, "Go has one struct for a nested input and output")

	disk := fieldAt(t, "azurestack_linux_virtual_machine_scale_set", "os_disk")
	assert.True(t, disk.IsBlock && disk.Single && disk.InputRequired)
	assert.True(t, fieldAt(t, "azurestack_virtual_network", "subnet").AsBlocks)
	assert.True(t, fieldAt(t, "azurestack", "features").Required)
}

func TestEveryTypeIsConsistent(t *testing.T) {
	var schemas []*Schema
	for _, p := range Builtin().Providers() {
		s := decodeAll(p.Source)
		schemas = append(schemas, s)
		var faults []string
		var current *Type
		check := func(ok bool, fault string) {
			if !ok {
				faults = append(faults, current.Name+": "+fault)
			}
		}
		checkBlock := func(b *Block) {
			properties := map[string]bool{}
			for _, f := range b.Fields {
				check(b.Field(f.Name) == f, "fields out of order")
				check((f.Nesting == NestNone) == (f.Nested() == nil) && (f.Nested() == nil) == (f.Type != cty.NilType), "no shape")
				check(f.Pulumi == "" || !properties[f.Pulumi], "two fields with one property")
				check((f.Pulumi != "") == (f.Input || f.Output), "a property that is neither input nor output")
				check(!f.Input || f.Nested() == nil || f.Nested().Input, "an argument without an input type")
				check(!f.Single || f.IsSequence(), "one element of what is no list")
				properties[f.Pulumi] = true
			}
		}
		s.Walk(func(typ *Type, kind Kind) {
			if current = typ; kind == Resource && typ != s.Settings && p.Package.Name != "" {
				id := typ.Body.Field("id")
				check(id != nil && id.Pulumi == "id" && id.Output && !id.Input, "no id")
			}
			checkBlock(typ.Body)
		}, checkBlock)
		assert.Empty(t, slices.Compact(faults), p.Source)
	}
	assert.Equal(t, sha256.Sum256([]byte(embedded)), sha256.Sum256(Encode(schemas)), "decoding and encoding again changes the data")
}

func TestEmbeddedDataFitsItsBudget(t *testing.T) {
	var compressed bytes.Buffer
	w := gzip.NewWriter(&compressed)
	_, err := w.Write([]byte(embedded))
	require.NoError(t, err)
	require.NoError(t, w.Close())
	assert.Less(t, compressed.Len(), 1_000_000)
}

func TestConcurrentLookupsSharePointers(t *testing.T) {
	aws := (&Catalog{providers: openProviders(embedded)}).Provider("aws")
	blocks := make([]*Block, 8)
	var group sync.WaitGroup
	for i := range blocks {
		group.Go(func() { blocks[i] = aws.Type(Resource, "aws_instance").Body.Field("root_block_device").Nested() })
	}
	group.Wait()
	for _, b := range blocks {
		assert.Same(t, blocks[0], b)
	}
}

// BenchmarkFirstLookup is all that a fresh process does for one large type.
func BenchmarkFirstLookup(b *testing.B) {
	for b.Loop() {
		(&Catalog{providers: openProviders(embedded)}).Provider("aws").Type(Resource, "aws_instance")
	}
}
