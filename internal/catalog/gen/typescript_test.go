package main

import (
	"testing"
	"testing/fstest"

	"github.com/stackferry/stackferry/internal/catalog"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/zclconf/go-cty/cty"
)

const (
	serverSchema = `{"format_version": "1.0", "provider_schemas": {"example/acme": {"resource_schemas": {
	"acme_unpublished": {"block": {"attributes": {"colour": {"type": "string", "optional": true}}}},
	"acme_server": {"block": {
		"attributes": {
			"description": {"type": "string", "optional": true},
			"labels": {"type": ["map", "string"], "optional": true},
			"network_id": {"type": "string", "required": true},
			"size": {"type": "string", "optional": true},
			"spot": {"type": "string", "optional": true}
		},
		"block_types": {"disk": {"nesting_mode": "list", "block": {"attributes": {"size_gb": {"type": "number", "required": true}}}}}
	}}}}}}`

	serverDeclarations = `import * as pulumi from "@pulumi/pulumi";
/**
 * interface Example {
 */
export declare class Server extends pulumi.CustomResource {
    readonly description: pulumi.Output<string>;
    readonly labels: pulumi.Output<{
        [key: string]: string;
    } | undefined>;
}
export interface ServerArgs {
    description?: pulumi.Input<string | undefined>;
    disk?: pulumi.Input<inputs.compute.ServerDisk | undefined>;
    labels?: pulumi.Input<{
        [key: string]: pulumi.Input<string>;
    } | undefined>;
    network: pulumi.Input<string | Network>;
    size?: pulumi.Input<enums.compute.Size | undefined>;
    spot?: pulumi.Input<boolean | undefined>;
}
`
	serverCode = `static __pulumiType = 'acme:compute/server:Server';
resourceInputs["description"] = (args?.description) ?? "Managed by Pulumi";`

	inputDeclarations = `export declare namespace compute {
    interface ServerDisk {
        sizeGb: pulumi.Input<number>;
    }
}
`
)

func acmeSDK() fstest.MapFS {
	files := fstest.MapFS{}
	for name, text := range map[string]string{
		"package.json":        `{"name": "@example/acme", "version": "1.2.3"}`,
		"provider.d.ts":       "\nexport declare class Provider extends pulumi.ProviderResource {\n}\n",
		"provider.js":         "static __pulumiType = 'acme';",
		"compute/server.d.ts": serverDeclarations,
		"compute/server.js":   serverCode,
		"types/input.d.ts":    inputDeclarations,
	} {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return files
}

func TestPairingTakesTheFactsOfTheSDK(t *testing.T) {
	schemas, err := catalog.ParseSchemas([]byte(serverSchema), func(string) bool { return true })
	require.NoError(t, err)
	s, err := readTypeScript(acmeSDK(), "1.2.3")
	require.NoError(t, err)
	require.NoError(t, pairTypes(schemas[0], s))

	server, unpublished := schemas[0].Types[catalog.Resource][0], schemas[0].Types[catalog.Resource][1]
	assert.Equal(t, "acme:compute/server:Server", server.Token)
	assert.Empty(t, unpublished.Token)
	assert.True(t, s.nullableInputs)

	field := server.Body.Field
	assert.Equal(t, "Managed by Terraform", field("description").TerraformDefault)
	assert.True(t, field("labels").OutputOptional && field("labels").SDKType == cty.NilType)
	assert.Equal(t, "network", field("network_id").Pulumi)
	assert.True(t, field("network_id").Union && field("network_id").InputRequired)
	assert.Equal(t, "compute.Size", field("size").Enum)
	assert.Equal(t, cty.Bool, field("spot").SDKType)
	assert.True(t, field("disk").Single, "the SDK has one object, though the schema sets no limit")
	assert.Equal(t, "sizeGb", server.Body.Lookup("disk", "size_gb").Pulumi)
}

func TestAnotherVersionThanThePinIsRefused(t *testing.T) {
	_, err := readTypeScript(acmeSDK(), "2.0.0")
	assert.EqualError(t, err, "@example/acme is at 1.2.3, but 2.0.0 is pinned")
}
