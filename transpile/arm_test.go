package transpile_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/internal/testcases"
	"github.com/stackferry/stackferry/ir"
	"github.com/stackferry/stackferry/transpile"
	"github.com/stackferry/stackferry/transpile/graph"
)

func armTemplate(members string) string {
	return `{"$schema": "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#", "resources": [], ` + members + "}"
}

// convertTexts converts files given as names and texts, and returns all that is written and reported, with single spaces.
func convertTexts(t *testing.T, opts transpile.Options, texts ...string) string {
	t.Helper()
	fsys := fstest.MapFS{}
	for i := 0; i < len(texts); i += 2 {
		fsys[texts[i]] = &fstest.MapFile{Data: []byte(texts[i+1])}
	}
	result, _ := transpile.Convert(t.Context(), fsys, opts) // the diagnostics hold the error
	all := fmt.Sprint([]ir.Diagnostic(result.Diagnostics))
	for _, file := range result.Files {
		all += "\n" + file.Path + "\n" + string(file.Data)
	}
	require.NotContains(t, all, "internal error")
	return strings.Join(strings.Fields(all), " ")
}

func armResource(kind, name, members string) string {
	return fmt.Sprintf(`{"type": "Microsoft.%s", "apiVersion": "2023-01-01", "name": %q, %s}`, kind, name, members)
}

func TestTemplateToTerraform(t *testing.T) {
	const networkID = "[resourceId('Microsoft.Network/virtualNetworks', 'net')]"
	network := armResource("Network/virtualNetworks", "net", `"location": "x"`)
	resources := func(all ...string) string { return `"resources": [` + strings.Join(all, ",") + "]" }
	for name, c := range map[string]struct{ members, want, unwanted string }{
		"an id becomes a reference, which implies the dependency": {
			resources(network, armResource("Web/sites", "s", `"dependsOn": ["net"], "properties": {"a": "`+networkID+`"}`)),
			"a = azapi_resource.virtual_network.id", "depends_on",
		},
		"a resource's own id stays text": {
			resources(armResource("Network/virtualNetworks", "net", `"properties": {"a": "`+networkID+`"}`)), `/virtualNetworks/net"`, ".id",
		},
		"the id of what may not be deployed stays text": {
			`"parameters": {"on": {"type": "bool"}}, "outputs": {"o": {"type": "string", "value": "` + networkID + `"}}, ` +
				resources(armResource("Network/virtualNetworks", "net", `"condition": "[parameters('on')]"`)), `/virtualNetworks/net"`, ".id",
		},
		"an id that is hashed stays text": {
			`"variables": {"id": "` + networkID + `"}, "outputs": {"o": {"type": "string", "value": "[guid(variables('id'))]"}}, ` + resources(network), "uuidv5(", "network.id",
		},
		"a look-up in a branch runs only with that branch": {
			`"parameters": {"on": {"type": "bool"}}, "outputs": {"o": {"type": "object",
				"value": "[if(parameters('on'), reference(resourceId('A.B/c', 'x'), '2020-01-01'), null())]"}}`, "count = var.on ? 1 : 0", "gap",
		},
		"a look-up in two loops has an instance for each pair": {
			resources(armResource("Web/sites", "[concat('s', copyIndex())]", `"copy": {"name": "sites", "count": 2}, "properties": {"copy": [{"name": "p", "count": 3,
				"input": "[reference(resourceId('A.B/c', concat(copyIndex(), copyIndex('p'))), '2020-01-01').x]"}]}`)), "[jsonencode([count.index, index])].output.properties.x", "gap",
		},
		"a choice between ids is one look-up": {
			`"parameters": {"on": {"type": "bool"}}, "outputs": {"o": {"type": "object",
				"value": "[reference(if(parameters('on'), resourceId('A.B/c', 'x'), resourceId('A.B/c', 'y')), '2020-01-01')]"}}`, `/A.B/c/${var.on ? "x" : "y"}"`, "gap",
		},
		"what an action gives stays secret": {
			`"outputs": {"o": {"type": "string", "value": "[listKeys('net', '2020-01-01').key]"}}, ` + resources(network), ".sensitive_output.key sensitive = true", "gap",
		},
		"a second deployment is an update": {
			resources(network, armResource("Resources/deployments", "again", `"dependsOn": ["net"], "properties": {"template": {`+resources(network)+`}}`)),
			`resource "azapi_update_resource" "virtual_network"`, "gap",
		},
		"a computed name picks among the variables": {
			`"parameters": {"p": {"type": "string"}}, "variables": {"sizeA": 1, "other": 2, "size": "[variables(concat('size', parameters('p')))]"}`,
			`{ sizea = local.size_a }[lower("size${var.p}")]`, "gap",
		},
		"a profile gives the API version": {
			`"apiProfile": "2018-03-01-hybrid", "resources": [{"type": "Microsoft.Network/virtualNetworks", "name": "n"}]`, "virtualNetworks@2017-10-01", "gap",
		},
		"the mode Complete is a gap": {
			resources(armResource("Resources/deployments", "d", `"properties": {"mode": "Complete", "template": {}}`)), "gap: the deployment's mode may be Complete", "error:",
		},
		"a function with no counterpart is a gap": {
			`"variables": {"v": "[pickZones('A.B', 'c', 'x')]"}`, "gap: the function pickZones has no counterpart", "error:",
		},
	} {
		t.Run(name, func(t *testing.T) {
			got := convertTexts(t, transpile.Options{To: transpile.HCL}, "azuredeploy.json", armTemplate(c.members))
			assert.Contains(t, got, c.want)
			assert.NotContains(t, got, c.unwanted)
		})
	}
}

func TestSecretsOfParameterFiles(t *testing.T) {
	template := armTemplate(`"parameters": {"plain": {"type": "securestring", "defaultValue": ""}, "stored": {"type": "securestring"}},
		"outputs": {"o": {"type": "securestring", "value": "[concat(parameters('plain'), parameters('stored'))]"}}`)
	const values = `{"parameters": {"plain": {"value": "hunter2"}, "stored": {"reference": {"keyVault": {"id": "/vault"}, "secretName": "name"}}}}`
	for target, wanted := range map[transpile.Target][]string{
		transpile.HCL: {`data "azurerm_key_vault_secret"`, `vault_id = "/vault"`, "plainRequired = true"},
		transpile.ARM: {`"keyVault": { "id": "/vault" }, "secretName": "name"`, "the secure parameter plain is not copied"},
	} {
		got := convertTexts(t, transpile.Options{To: target}, "azuredeploy.json", template, "azuredeploy.parameters.json", values)
		assert.NotContains(t, got, "hunter2")
		for _, want := range wanted {
			assert.Contains(t, got, want)
		}
	}
}

func TestTerraformToTemplate(t *testing.T) {
	const group = `resource "azapi_resource" "group" {
		type = "Microsoft.Resources/resourceGroups@2021-04-01"
		name = "apps"
		location = "westeurope"
	}
	`
	site := func(members string) string {
		return group + `resource "azapi_resource" "site" {
			type = "Microsoft.Web/sites@2023-01-01"
			parent_id = azapi_resource.group.id
			` + members + "\n}\n"
	}
	for source, want := range map[string]string{
		site(`name = "s"`): `"resourceGroup": "apps"`,
		site("name = \"s\"\nlocation = azapi_resource.group.location"):                           `"location": "westeurope" } } } } } }`,
		site("for_each = var.m\nname = each.key") + `variable "m" { type = map(string) }`:        `"name": "[objectKeys(parameters('m'))[copyIndex()]]"`,
		site("count = var.on ? 1 : 0\nname = \"s-${var.on}\"") + `variable "on" { type = bool }`: `"[concat('s-', toLower(string(parameters('on'))))]"`,
		`output "o" { value = title("constant") }`:                                               `"value": "Constant"`,
		"variable \"v\" { type = string }\noutput \"o\" { value = title(var.v) }":                "gap: a template has no function like title",
		"variable \"v\" { type = number }\noutput \"o\" { value = tolist([var.v, \"a\"]) }":      "gap: a template does not give the items of tolist one type",
		"variable \"v\" {\ntype = string\nsensitive = true\n}":                                   `"type": "securestring"`,
		`resource "aws_vpc" "main" {}`:                                                           "gap: aws_vpc.main belongs to another cloud",
		`resource "azurerm_resource_group" "main" {}`:                                            `"[fail('main.tf:1: the type azurerm_resource_group has no form`,
	} {
		assert.Contains(t, convertTexts(t, transpile.Options{To: transpile.ARM}, "main.tf", source), want, source)
	}
}

func TestAdoptNeedsATemplateAndAnotherTarget(t *testing.T) {
	assert.Contains(t, convertTexts(t, transpile.Options{To: transpile.HCL, Adopt: true}, "main.tf", "locals {}"), "error: only the resources of an ARM template")
	assert.Contains(t, convertTexts(t, transpile.Options{To: transpile.ARM, Adopt: true}, "t.json", armTemplate(`"outputs": {}`)), "error: a template has nothing to adopt")
}

func TestImportAddressesCallNoFunction(t *testing.T) {
	const loop = `"copy": {"name": "all", "count": 3}, "condition": "[greater(copyIndex(), 0)]"`
	site := armResource("Web/sites", "[concat('s', copyIndex())]", loop)
	got := convertTexts(t, transpile.Options{To: transpile.HCL, Adopt: true}, "t.json", armTemplate(`"resources": [`+site+","+armResource("Resources/deployments", "part",
		loop+`, "resourceGroup": "[concat('g', copyIndex())]", "properties": {"expressionEvaluationOptions": {"scope": "inner"}, "template": {"resources": [`+site+"]}}")+"]"))
	assert.Contains(t, got, "to = azapi_resource.site[each.key]")
	assert.Contains(t, got, "to = module.part[each.value[0]].azapi_resource.site[each.value[1]]")
}

func convertsWithoutPanic(t *testing.T, template string) {
	t.Helper()
	for _, opts := range []transpile.Options{{To: transpile.HCL, Adopt: true}, {To: transpile.ARM}} {
		opts.Path, opts.From = "t.json", transpile.ARMTemplate
		result, _ := transpile.Convert(t.Context(), fstest.MapFS{opts.Path: {Data: []byte(template)}}, opts)
		require.NotContains(t, result.Diagnostics.Error(), "internal error", template)
	}
}

// TestAnyCallConverts gives every function arguments of every kind. Azure would refuse most, which is no reason to panic.
func TestAnyCallConverts(t *testing.T) {
	random, names := rand.New(rand.NewPCG(1, 2)), append(ir.ARMFunctionNames(), "listKeys")
	leaves := []string{
		"''", "'a/b'", "'A.B/c'", "'r'", "'{0:N}'", "0", "-1", "null()", "true()", "createArray()", "createArray(1, 'a')", "createObject('a', 1)", "copyIndex()",
		"parameters('s')", "parameters('o')", "parameters('o').x", "parameters('a')", "lambda('x', lambdaVariables('x'))", "lambda('x', 'y', lambdaVariables('y'))",
	}
	var expression func(name string, depth int) string
	expression = func(name string, depth int) string {
		f := ir.ARMFunction(name)
		args := make([]string, min(f.MinArgs+random.IntN(3), f.MaxArgs))
		for i := range args {
			if args[i] = leaves[random.IntN(len(leaves))]; depth > 0 && random.IntN(4) == 0 {
				args[i] = expression(names[random.IntN(len(names))], depth-1)
			}
		}
		return name + "(" + strings.Join(args, ", ") + ")"
	}
	for i := range 8 * len(names) {
		value, err := json.Marshal("[" + expression(names[i%len(names)], 1) + "]")
		require.NoError(t, err)
		place := []string{`"properties": {"p": %s}`, `"properties": {"p": %s}`, `"name": %s`, `"scope": %s`, `"dependsOn": [%s]`, `"condition": %s`}[random.IntN(6)]
		convertsWithoutPanic(t, armTemplate(`"parameters": {"s": {"type": "string"}, "o": {"type": "object"}, "a": {"type": "array"}}, "resources": [`+
			armResource("Web/sites", "r", `"kind": "k"`)+","+armResource("Web/sites/slots", "r/s", `"copy": {"name": "c", "count": 2}, `+fmt.Sprintf(place, value))+"]"))
	}
}

func FuzzTemplate(f *testing.F) {
	for _, c := range testcases.Templates(f) {
		text, err := os.ReadFile(filepath.Join(c.Input, "azuredeploy.json"))
		require.NoError(f, err)
		f.Add(string(text))
	}
	f.Fuzz(convertsWithoutPanic)
}

// TestSmallTemplatesStaySmall doubles a value sixty times, in each way that a template can.
func TestSmallTemplatesStaySmall(t *testing.T) {
	for _, doubling := range []string{`"[concat(V, V)]"`, `["[V]", "[V]"]`, `{"a": "[V]", "b": "[V]"}`, `"[if(parameters('b'), V, concat(V, 'x'))]"`} {
		variables := `"v0": "a/"`
		for i := range 60 {
			variables += fmt.Sprintf(`, "v%d": %s`, i+1, strings.ReplaceAll(doubling, "V", fmt.Sprintf("variables('v%d')", i)))
		}
		got := convertTexts(t, transpile.Options{To: transpile.HCL}, "t.json", armTemplate(`"parameters": {"b": {"type": "bool"}}, "variables": {`+variables+`},
			"outputs": {"o": {"type": "string", "value": "[string(if(parameters('b'), variables('v60'), variables('v59')))]"}},
			"resources": [`+armResource("Web/sites/slots", "[variables('v60')]", `"dependsOn": ["[variables('v60')]"]`)+"]"))
		assert.Less(t, len(got), 1<<20, doubling)
	}
}

func TestGraphOfTemplate(t *testing.T) {
	program, diagnostics := transpile.Parse(t.Context(), os.DirFS("../examples/arm-web-servers"), transpile.Options{})
	require.Empty(t, diagnostics)
	assert.Len(t, graph.Of(program).Edges, 7, "four to the group's location, and the three that dependsOn names")
}
