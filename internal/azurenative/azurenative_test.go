package azurenative_test

import (
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/ir"
	"github.com/stackferry/stackferry/transpile"
)

var space = regexp.MustCompile(`\s+`)

// convert gives the TypeScript for the members of a template, on one line, and the diagnostics.
func convert(t *testing.T, schema, members string) (string, ir.Diagnostics) {
	t.Helper()
	template := `{"$schema": "https://schema.management.azure.com/schemas/2019-04-01/` + schema + `.json#", "contentVersion": "1.0.0.0", ` + members + `}`
	result, err := transpile.Convert(t.Context(), fstest.MapFS{"azuredeploy.json": {Data: []byte(template)}},
		transpile.Options{Path: "azuredeploy.json", To: transpile.PulumiTypeScript})
	require.NoError(t, err)
	var code strings.Builder
	for _, file := range result.Files {
		if strings.HasSuffix(file.Path, ".ts") && file.Path != "helpers.ts" {
			code.Write(file.Data)
		}
	}
	return space.ReplaceAllString(code.String(), " "), result.Diagnostics
}

const (
	account = `"type": "Microsoft.Storage/storageAccounts", "apiVersion": "2023-01-01", "name": "logs", "kind": "StorageV2", "sku": {"name": "Standard_LRS"}`
	network = `"type": "Microsoft.Network/virtualNetworks", "apiVersion": "2023-04-01", "name": "net"`
	machine = `"type": "Microsoft.Compute/virtualMachines", "apiVersion": "2023-03-01", "name": "vm"`
)

func output(value string) string {
	return `"outputs": {"it": {"type": "object", "value": "[createObject('it', ` + value + `)]"}}`
}

func TestTemplates(t *testing.T) {
	for name, c := range map[string]struct {
		schema, members string
		has, lacks      []string
		note, gap       string
	}{
		"a key in any case, and an enum's own spelling": {
			members: `"resources": [{` + account + `, "properties": {"AccessTier": "cool", "supportsHttpsTrafficOnly": "False"}}]`,
			has:     []string{`accessTier: "Cool",`, `enableHttpsTrafficOnly: false,`},
			note:    "storage.StorageAccount is called with API version 2024-01-01, not 2023-01-01",
		},
		"a property without a place": {
			members: `"resources": [{` + account + `, "properties": {"accountType": "Standard_LRS"}}]`,
			has:     []string{`resources.Resource(`, `apiVersion: "2023-01-01"`, `properties: { accountType: "Standard_LRS" }`},
			note:    "has no place for properties.accountType",
		},
		"an argument that the class requires": {
			members: `"resources": [{"type": "Microsoft.Storage/storageAccounts", "apiVersion": "2016-01-01", "name": "logs"}]`,
			has:     []string{`resources.Resource(`}, note: "requires kind",
		},
		"an empty text for a number": {
			members: `"resources": [{` + network + `, "properties": {"flowTimeoutInMinutes": ""}}]`,
			has:     []string{`flowTimeoutInMinutes: ""`}, note: "takes another type of value for properties.flowTimeoutInMinutes",
		},
		"what neither form holds": {
			members: `"resources": [{` + machine + `, "zones": ["1"], "properties": {"novelty": 1}},
				{` + network + `, "dependsOn": ["vm"], "tags": {"of": "[reference('vm').vmId]"}}]`,
			gap: "compute.VirtualMachine has no place for properties.novelty, and the generic resource has no place for zones",
		},
		"a variable stays one where its keys are the SDK's": {
			members: `"parameters": {"os": {"type": "string"}}, "variables": {"images": {"a": {"offer": "A"}, "b": {"offer": "B"}}},
				"resources": [{` + machine + `, "properties": {"storageProfile": {"imageReference": "[variables('images')[parameters('os')]]"}}}]`,
			has: []string{`compute.VirtualMachine(`, `const images =`},
		},
		"a variable with a key that the SDK lacks": {
			members: `"parameters": {"os": {"type": "string"}}, "variables": {"images": {"a": {"offer": "A"}, "b": {"colour": "B"}}},
				"resources": [{` + machine + `, "properties": {"storageProfile": {"imageReference": "[variables('images')[parameters('os')]]"}}}]`,
			has: []string{`resources.Resource(`},
		},
		"a variable of merged properties, a loop and a condition": {
			members: `"parameters": {"count": {"type": "int"}, "open": {"type": "bool"}}, "variables": {"table": {"id": "x", "properties": {"disableBgpRoutePropagation": true}}},
				"resources": [{` + network + `, "properties": {"copy": [{"name": "subnets", "count": "[parameters('count')]",
					"input": {"name": "[string(copyIndex('subnets'))]", "properties": {"routeTable": "[if(parameters('open'), null(), variables('table'))]"}}}]}}]`,
			has: []string{`routeTable: open ? undefined : { id: "x", disableBgpRoutePropagation: true }`}, lacks: []string{`const table`},
		},
		"a class for one kind": {
			members: `"resources": [{"type": "Microsoft.Resources/deploymentScripts", "apiVersion": "2020-10-01", "name": "run", "kind": "AzureCLI",
				"properties": {"azCliVersion": "2.52.0", "retentionInterval": "P1D"}}]`,
			has: []string{`resources.AzureCliScript(`},
		},
		"a child, and a class for one name": {
			members: `"resources": [{"type": "Microsoft.Web/sites", "apiVersion": "2022-03-01", "name": "shop", "resources": [
				{"type": "config", "apiVersion": "2022-03-01", "name": "appsettings", "dependsOn": ["shop"], "properties": {"Keep_Case": "1"}}]}]`,
			has: []string{`web.WebAppApplicationSettings(`, `name: site.name`, `properties: { Keep_Case: "1" }`}, lacks: []string{"dependsOn"},
		},
		"what Azure makes itself and has no class": {
			members: `"resources": [{"type": "Microsoft.Web/sites/config", "apiVersion": "2022-03-01", "name": "shop/web", "properties": {"alwaysOn": true}}]`,
			gap:     "exists already",
		},
		"an extension without a class": {
			members: `"resources": [{` + account + `},
				{"type": "Example.Notes/notes", "apiVersion": "2030-01-01", "name": "memo", "scope": "Microsoft.Storage/storageAccounts/logs", "dependsOn": ["logs"]}]`,
			has: []string{`resourceProviderNamespace: "Microsoft.Storage", parentResourcePath: "storageAccounts/logs/providers/Example.Notes", resourceType: "notes"`,
				`dependsOn: [storageAccount]`},
		},
		"a whole object is read as the template has it": {
			members: `"resources": [{` + network + `}], ` + output(`reference('net').subnets`),
			has:     []string{`resources.getResourceOutput(`, `apiVersion: "2023-04-01"`, `dependsOn: [virtualNetwork]`},
		},
		"an element of a result": {
			members: `"resources": [{` + network + `}], ` + output(`reference('net').subnets[0].properties.addressPrefix`),
			has:     []string{`.addressPrefix`}, lacks: []string{"getResource", "properties"},
		},
		"a resource that is not declared": {
			members: `"resources": [], ` + output(`reference(resourceId('other', 'Microsoft.Storage/storageAccounts', 'old'), '2023-01-01').primaryEndpoints.blob`),
			has:     []string{`storage.getStorageAccountOutput({ accountName: "old", resourceGroupName: "other"`},
		},
		"an id that is given": {
			members: `"parameters": {"id": {"type": "string"}}, "resources": [], ` + output(`reference(parameters('id'), '2023-01-31').clientId`),
			has:     []string{`resources.getResourceOutput(`, `new azureNative.Provider(`, `resourceName: basename(id)`},
		},
		"an action with a request": {
			members: `"resources": [{` + account + `}], ` + output(`listAccountSas('logs', '2023-01-01', createObject('signedServices', 'b', `+
				`'signedPermission', 'r', 'signedExpiry', '2030-01-01', 'signedResourceTypes', 'o')).accountSasToken`),
			has: []string{`listStorageAccountSASOutput(`, `sharedAccessExpiryTime: "2030-01-01"`, `pulumi.secret(`},
		},
		"an action without a function": {
			members: `"resources": [{` + network + `}], ` + output(`listSecrets('net', '2023-04-01').value`),
			gap:     "no function that is known to match listSecrets of Microsoft.Network/virtualNetworks",
		},
		"the subscription's name": {
			members: `"resources": [], ` + output(`subscription().displayName`), has: []string{`azure.core.getSubscriptionOutput(`, `.displayName`},
		},
		"a group and a deployment into it": {
			schema: "subscriptionDeploymentTemplate",
			members: `"resources": [{"type": "Microsoft.Resources/resourceGroups", "apiVersion": "2022-09-01", "name": "app", "location": "westeurope"},
				{"type": "Microsoft.Resources/deployments", "apiVersion": "2022-09-01", "name": "inner", "resourceGroup": "app", "dependsOn": ["app"],
				"properties": {"mode": "Incremental", "expressionEvaluationOptions": {"scope": "inner"}, "template": {"resources": [{` + network + `}]}}}]`,
			has: []string{`resources.ResourceGroup(`, `network.VirtualNetwork(`}, lacks: []string{"Provider", "getClientConfig"},
		},
		"a deployment into another subscription": {
			members: `"resources": [{"type": "Microsoft.Resources/deployments", "apiVersion": "2022-09-01", "name": "inner", "resourceGroup": "app", "subscriptionId": "other",
				"properties": {"mode": "Incremental", "expressionEvaluationOptions": {"scope": "inner"}, "template": {"resources": [{` + network + `}]}}}]`,
			has: []string{`subscriptionId: "other"`, `new azureNative.Provider(`, `provider: `}, note: "a provider of its own",
		},
		"a class for subscriptions is not one for management groups": {
			schema: "managementGroupDeploymentTemplate",
			members: `"resources": [{"type": "Microsoft.Authorization/policyDefinitions", "apiVersion": "2021-06-01", "name": "rule"},
				{"type": "Microsoft.Authorization/policyAssignments", "apiVersion": "2021-06-01", "name": "use"}]`,
			has: []string{"scope: `/providers/Microsoft.Management/managementGroups/"}, gap: "match Microsoft.Authorization/policyDefinitions",
		},
		"a serial loop": {
			members: `"resources": [{"type": "Microsoft.Network/routeTables", "apiVersion": "2023-04-01", "name": "[string(copyIndex())]",
				"copy": {"name": "tables", "count": 2, "mode": "serial"}}]`,
			note: "Pulumi deploys them at once",
		},
	} {
		t.Run(name, func(t *testing.T) {
			schema := c.schema
			if schema == "" {
				schema = "deploymentTemplate"
			}
			code, diagnostics := convert(t, schema, c.members)
			for _, part := range c.has {
				assert.Contains(t, code, part)
			}
			for _, part := range c.lacks {
				assert.NotContains(t, code, part)
			}
			said := map[ir.Severity][]string{}
			for _, d := range diagnostics {
				assert.Positive(t, d.Range.Start.Line, d.Summary)
				said[d.Severity] = append(said[d.Severity], d.Summary)
			}
			assert.Contains(t, strings.Join(said[ir.SeverityNote], "\n"), c.note)
			if c.gap == "" {
				assert.Empty(t, said[ir.SeverityGap])
			} else if assert.Len(t, said[ir.SeverityGap], 1) {
				assert.Contains(t, said[ir.SeverityGap][0], c.gap)
			}
		})
	}
}
