package catalog

import (
	"fmt"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/zclconf/go-cty/cty"
)

func withAcme(t *testing.T) *Catalog {
	t.Helper()
	schema, err := os.ReadFile("testdata/schema.json")
	require.NoError(t, err)
	c, err := Builtin().WithSchema(schema)
	require.NoError(t, err)
	return c
}

func TestWithSchemaAddsOnlyWhatIsMissing(t *testing.T) {
	c := withAcme(t)
	assert.Same(t, Builtin().Provider("aws"), c.Provider("aws"))
	assert.Nil(t, Builtin().Provider("example/acme"))

	acme := c.Provider("Example/acme")
	require.NotNil(t, acme)
	assert.True(t, acme.Package.Bridged)
	assert.Equal(t, "@pulumi/acme", acme.Package.NPM)
	assert.Equal(t, "pulumi:providers:acme", acme.Settings().Token)
	assert.Equal(t, []string{"acme_2fa_rule", "acme_provider", "acme_web_server"}, acme.TypeNames(Resource))
}

func TestBridgedTypeNames(t *testing.T) {
	acme := withAcme(t).Provider("example/acme")
	assert.Equal(t, "acme:index/webServer:WebServer", acme.Type(Resource, "acme_web_server").Token)
	assert.Equal(t, "acme:index/twoFaRule:TwoFaRule", acme.Type(Resource, "acme_2fa_rule").Token)
	assert.Equal(t, "acme:index/acmeProvider:AcmeProvider", acme.Type(Resource, "acme_provider").Token)
	assert.Equal(t, "acme:index/getAcme:getAcme", acme.Type(DataSource, "acme").Token)
	assert.True(t, acme.Type(DataSource, "acme").NoArgs)
	assert.Empty(t, acme.Type(Ephemeral, "acme_token").Token)

	server := acme.Type(DataSource, "acme_web_server")
	assert.Equal(t, []string{"getWebServer", "get_web_server", "LookupWebServer"}, []string{server.Member, server.PythonName, server.GoName})
}

func TestBridgedFields(t *testing.T) {
	acme := withAcme(t).Provider("example/acme")
	body := acme.Type(Resource, "acme_web_server").Body
	names := map[string]string{}
	for _, f := range body.Fields {
		names[f.Name] = f.Pulumi
	}
	assert.Equal(t, map[string]string{
		"id": "id", "name": "name", "urn": "acmeUrn", "pulumi": "pulumiInfo", "proxy_policy": "proxyPolicies",
		"tag": "tag", "tags": "tags", "boot_disk": "bootDisk", "rule": "rules", "timeouts": "timeouts",
	}, names)

	assert.Equal(t, "webServerId", body.Field("id").Renamed)
	assert.True(t, body.Field("name").Required && !body.Field("name").InputRequired)
	assert.True(t, body.Field("boot_disk").Single && body.Field("boot_disk").InputRequired)
	assert.True(t, body.Field("rule").AsBlocks)
	assert.Equal(t, "WebServerRule", body.Field("rule").Nested().Name)

	rule := acme.Type(Resource, "acme_2fa_rule").Body
	assert.Equal(t, "id", rule.Field("id").Pulumi)
	assert.Equal(t, []Nesting{NestList}, rule.Field("by_region").Inner)
	assert.Equal(t, NestSingle, rule.Field("window").Nesting)
	assert.Equal(t, cty.Tuple([]cty.Type{cty.String, cty.Number}), rule.Field("pair").Type)
	assert.Equal(t, cty.DynamicPseudoType, rule.Field("extra").Type)
	assert.False(t, rule.Field("step").AsBlocks, "Terraform takes no blocks for attributes in a type with nested attributes")
}

func TestWithSchemaNamesTheFault(t *testing.T) {
	resource := func(block string) string {
		return `{"format_version":"1.0","provider_schemas":{"a/b":{"resource_schemas":{"b_c":{"block":` + block + `}}}}}`
	}
	for schema, want := range map[string]string{
		``:                                  "not the output of `terraform providers schema -json`",
		`[]`:                                "not the output of",
		`{"resource":{}}`:                   "no format_version",
		`{"format_version":"1.0"}`:          "run `terraform init`",
		resource(`{"attributes":{"x":{}}}`): "provider a/b: b_c: x: the attribute has no type",
		resource(`{"attributes":{"x":{"type":"text"}}}`):              "b_c: x: invalid primitive type",
		resource(`{"attributes":{"x":{"type":null}}}`):                "b_c: x: ",
		resource(`{"attributes":{"x":{"type":["object",{},["y"]]}}}`): "b_c: x: invalid type",
		resource(`{"block_types":{"x":{"nesting_mode":"tree"}}}`):     `b_c: x: unknown nesting_mode "tree"`,
	} {
		_, err := Builtin().WithSchema([]byte(schema))
		assert.ErrorContains(t, err, want, schema)
	}
}

// propertyNames has the SDK's name for each field, by path. It leaves out what published SDKs override throughout:
// Google's labels, and lists whose limit of one element the schema does not show.
func propertyNames(s *Schema) map[string]string {
	names := map[string]string{}
	var add func(path string, b *Block)
	add = func(path string, b *Block) {
		for _, f := range b.Fields {
			if f.Pulumi == "" || f.Single != f.MaxOne || f.Name == "terraform_labels" {
				continue
			}
			names[path+"."+f.Name] = f.Pulumi
			if nested := f.Nested(); nested != nil {
				add(path+"."+f.Name, nested)
			}
		}
	}
	for kind, types := range s.Types {
		for _, typ := range types {
			add(fmt.Sprint(kind, " ", typ.Name), typ.Body)
		}
	}
	return names
}

// The published SDKs come from the same bridge, with overrides by hand. So the rules must give their names but for those.
func TestBridgeRulesGiveThePublishedNames(t *testing.T) {
	for _, source := range []string{"random", "tls", "azuread", "azurerm", "google"} {
		s := decodeAll(source)
		published := propertyNames(s)
		s.Bridge()
		byRule := propertyNames(s)
		var differing []string
		for path, want := range published {
			if byRule[path] != want {
				differing = append(differing, fmt.Sprintf("%s: %s, not %s", path, want, byRule[path]))
			}
		}
		t.Logf("%s: %d of %d differ", source, len(differing), len(published))
		assert.LessOrEqual(t, len(differing), len(published)/1000, "%s: %q", source, differing)
	}
}

func TestBridgeRulesGiveAWholePublishedSDK(t *testing.T) {
	describe := func(s *Schema) (lines []string) {
		fields := func(b *Block) {
			for _, f := range b.Fields {
				lines = append(lines, fmt.Sprint(f.Name, f.Input, f.Output, f.InputRequired, f.OutputOptional))
			}
		}
		s.Walk(func(typ *Type, _ Kind) {
			lines = append(lines, fmt.Sprintln(typ.Token, typ.Member, typ.PythonName, typ.GoName, typ.NoArgs))
			fields(typ.Body)
		}, func(b *Block) {
			lines = append(lines, fmt.Sprintln(b.Name, b.GoName, b.Input, b.Output))
			fields(b)
		})
		return lines
	}
	for _, source := range []string{"archive", "null", "time"} {
		s := decodeAll(source)
		published := describe(s)
		s.Bridge()
		assert.Equal(t, published, describe(s), source)
	}
}
