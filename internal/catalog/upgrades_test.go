package catalog

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"
)

// locate splits an address as the upgrade files write it.
func locate(address string) (p *Provider, kind Kind, name string) {
	name, isData := strings.CutPrefix(address, "data.")
	if isData {
		kind = DataSource
	}
	provider, _, _ := strings.Cut(name, "_")
	return Builtin().Provider(provider), kind, name
}

// typesOf lists the catalog's types that an address or a pattern stands for.
func typesOf(address string) (types []*Type) {
	p, kind, name := locate(address)
	if p == nil {
		return nil
	}
	if name == p.Settings().Name {
		return []*Type{p.Settings()}
	}
	for _, candidate := range p.TypeNames(kind) {
		if (change{address: name}).concerns(candidate) {
			types = append(types, p.Type(kind, candidate))
		}
	}
	return types
}

func lookup(typ *Type, path string) *Field { return typ.Body.Lookup(strings.Split(path, ".")...) }

func TestEachChangedDefaultFitsAnArgument(t *testing.T) {
	for _, c := range changedDefaults() {
		t.Run(c.address+"."+c.path, func(t *testing.T) {
			p, _, name := locate(c.address)
			types := typesOf(c.address)
			require.Len(t, types, 1)
			f := lookup(types[0], c.path)
			require.NotNil(t, f)
			assert.True(t, f.Input)
			assert.LessOrEqual(t, c.major, majorOf(p.Version))

			var values []cty.Value
			for _, d := range p.ChangedDefaults(name, 0) {
				if strings.Join(d.Path, ".") == c.path {
					values = append(values, d.Value)
				}
			}
			require.Len(t, values, 1, "a path has one old default")
			_, err := convert.Convert(values[0], f.Type)
			assert.NoError(t, err)
		})
	}
}

func TestEachRemovalIsGoneAndItsSuccessorsExist(t *testing.T) {
	for _, c := range removals() {
		place := c.address + " " + c.path
		types := typesOf(c.address)
		assert.Equal(t, c.path == none, len(types) == 0, "%s: the type is gone if, and only if, it was removed whole", place)
		for _, typ := range types {
			f := lookup(typ, c.path)
			assert.True(t, f == nil || !f.Optional && !f.Required, "%s can still be set", place)
			if dot := strings.LastIndex(c.path, "."); dot >= 0 {
				assert.NotNil(t, lookup(typ, c.path[:dot]), "%s is in no block", place)
			}
		}
		for successor := range strings.SplitSeq(c.detail, ",") {
			if successor == none || len(typesOf(successor)) > 0 {
				continue
			}
			assert.NotEmpty(t, types, "%s: no type %s", place, successor)
			for _, typ := range types {
				assert.NotNil(t, lookup(typ, successor), "%s: %s has no %s", place, typ.Name, successor)
			}
		}
	}
}

func TestEachChangedMeaningNamesTwoOutputs(t *testing.T) {
	for _, c := range changedMeanings() {
		types := typesOf(c.address)
		require.Len(t, types, 1, c.address)
		for _, name := range []string{c.path, c.detail} {
			require.NotNil(t, lookup(types[0], name), "%s.%s", c.address, name)
			assert.True(t, lookup(types[0], name).Output, "%s.%s", c.address, name)
		}
	}
}

func TestChangedDefaultsAreThoseSinceTheGivenMajor(t *testing.T) {
	azurerm := Builtin().Provider("azurerm")
	crossTenant := Default{Path: []string{"cross_tenant_replication_enabled"}, Value: cty.True, Major: 4}
	assert.Empty(t, azurerm.ChangedDefaults("azurerm_storage_account", 4))
	assert.Equal(t, []Default{crossTenant}, azurerm.ChangedDefaults("azurerm_storage_account", 3))
	assert.Equal(t, []Default{
		{Path: []string{"allow_nested_items_to_be_public"}, Value: cty.False, Major: 3},
		{Path: []string{"min_tls_version"}, Value: cty.StringVal("TLS1_0"), Major: 3},
		crossTenant,
	}, azurerm.ChangedDefaults("azurerm_storage_account", 2))

	assert.Equal(t, []Default{{Path: []string{"add_terraform_attribution_label"}, Value: cty.False, Major: 6}},
		Builtin().Provider("google").ChangedDefaults("", 5))
}

func TestAttributeNow(t *testing.T) {
	aws := Builtin().Provider("aws")
	assert.Equal(t, "identifier", aws.AttributeNow(Resource, "aws_db_instance", "id", 4))
	assert.Equal(t, "id", aws.AttributeNow(Resource, "aws_db_instance", "id", 5))
	assert.Equal(t, "id", aws.AttributeNow(DataSource, "aws_db_instance", "id", 4))
	assert.Equal(t, "arn", aws.AttributeNow(Resource, "aws_db_instance", "arn", 4))
}

func TestRemoval(t *testing.T) {
	aws := Builtin().Provider("aws")
	assert.Equal(t, "Version 6 of the provider removed vpc. See domain for what took its place.",
		aws.Removal(Resource, "aws_eip", []string{"vpc"}))
	assert.Equal(t, "Version 6 of the provider removed aws_opsworks_stack, with nothing in its place.",
		aws.Removal(Resource, "aws_opsworks_stack", nil))
	assert.Contains(t, aws.Removal(Resource, "aws_redshift_cluster", []string{"logging", "enable"}), "aws_redshift_logging")
	assert.Contains(t, aws.Removal(Resource, "", []string{"s3_force_path_style"}), "s3_use_path_style")
	assert.Contains(t, aws.Removal(DataSource, "aws_subnet_ids", nil), "data.aws_subnets")

	assert.Empty(t, aws.Removal(Resource, "aws_subnet_ids", nil))
	assert.Empty(t, aws.Removal(Resource, "aws_eip", []string{"vpcs"}))
	assert.Empty(t, aws.Removal(Resource, "aws_eip", nil))
}
