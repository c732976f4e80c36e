package arm

import (
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf16"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/ir"
)

const schema = `"$schema": "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#"`

func files(texts ...string) fstest.MapFS {
	fsys := fstest.MapFS{}
	for i := 0; i < len(texts); i += 2 {
		fsys[texts[i]] = &fstest.MapFile{Data: []byte(texts[i+1])}
	}
	return fsys
}

func withMembers(members string) string { return "{" + schema + `, "resources": [], ` + members + "}" }

func firstVariable(t *testing.T, text string) *ir.Local {
	t.Helper()
	program, diagnostics := Parse(t.Context(), files("azuredeploy.json", text), Options{})
	require.Empty(t, diagnostics)
	return ir.All[*ir.Local](program.Root())[0]
}

func TestReadsJSONAsAzureDoes(t *testing.T) {
	for written, want := range map[string]cty.Value{
		`'single \' quotes'`:               cty.StringVal("single ' quotes"),
		"\"two\r\nlines\"":                 cty.StringVal("two\nlines"),
		`"\ud83d\ude00 \/"`:                cty.StringVal("😀 /"),
		"\u00a0[1, /* two */ 2.5,\u3000]":  cty.TupleVal([]cty.Value{cty.NumberIntVal(1), cty.NumberFloatVal(2.5)}),
		`{bare: 1, "bare": null, } // end`: cty.ObjectVal(map[string]cty.Value{"bare": cty.NullVal(cty.DynamicPseudoType)}),
		`"[[escaped]"`:                     cty.StringVal("[escaped]"),
		`"[[open"`:                         cty.StringVal("[[open"),
		`"[]"`:                             cty.StringVal("[]"),
		`"[ TRUE( ) ]"`:                    cty.True,
		`"['it''s']"`:                      cty.StringVal("it's"),
	} {
		got, ok := ir.Fold(firstVariable(t, withMembers(`"VARIABLES": {"v": `+written+"\n}")).Value)
		assert.True(t, ok && got.RawEquals(want), "%s gives %#v", written, got)
	}
}

func TestReadsUTF16AndKeepsComments(t *testing.T) {
	saved := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(withMembers("\"variables\": {\r\n// Above.\r\n\"v\": 1 // Beside.\r\n}"))) {
		saved = append(saved, byte(unit), byte(unit>>8))
	}
	assert.Equal(t, &ir.Comments{Above: []string{"Above."}, Beside: "Beside."}, firstVariable(t, string(saved)).Comments)
}

func TestReportsFaultsWithTheirPlace(t *testing.T) {
	for members, want := range map[string]string{
		`"variables": {"v": 1 "w": 2}`:                          "error: a comma or } is expected here",
		`"variables": {"v": "a\q"}`:                             "error: the string has a backslash",
		`"variables": {"v": "[concat('a'"]"}`:                   "error: a comma or } is expected here",
		`"variables": {"v": "[concat('a']"}`:                    `error: the expression cannot be read: a ")" is missing`,
		`"variables": {"v": "[concta('a')]"}`:                   `error: there is no function named "concta"`,
		`"variables": {"v": "[add(1)]"}`:                        "error: add needs at least 2 arguments",
		`"variables": {"v": "[copyIndex()]"}`:                   "error: copyIndex stands in no copy loop",
		`"variables": {"v": 1, "V": 2}`:                         `error: "V" is already declared`,
		`"variables": {"v": "[parameters('p')]"}`:               `gap: the parameter "p" is not declared here`,
		`"parameters": {"p": {"type": "float"}}`:                `error: the type of "p" is not one`,
		`"outputs": []`:                                         "error: outputs must be an object",
		`"variables": {"v": ` + strings.Repeat("[", 9999) + `}`: "error: nesting is deeper than the limit",
	} {
		_, diagnostics := Parse(t.Context(), files("t.json", withMembers("\n"+members)), Options{Path: "t.json"})
		require.NotEmpty(t, diagnostics, members)
		assert.Contains(t, diagnostics[0].String(), "t.json:2: "+want)
	}
}

func TestRecognise(t *testing.T) {
	template := withMembers(`"outputs": {}`)
	fsys := files("a/x.json", template, "b/main.tf", "", "b/x.json", template, "c/cdk.tf.json", `{"locals": {"t": "deploymentTemplate.json"}}`, "d/stdin", template)
	for path, want := range map[string]bool{"a": true, "a/x.json": true, "b": false, "b/x.json": true, "c": false, "c/cdk.tf.json": false, "d/stdin": true, "none": false} {
		assert.Equal(t, want, Recognise(fsys, path), path)
	}
}

func TestReadsParameterFilesWithoutTheirSecrets(t *testing.T) {
	program, diagnostics := Parse(t.Context(), files(
		"app.json", withMembers(`"parameters": {"size": {"type": "int"}, "key": {"type": "secureString"}}`),
		"app.parameters.prod.json", `{"parameters": {"SIZE": {"value": 3}, "key": {"value": "hidden"}}}`,
		"other.parameters.json", `not even JSON`,
	), Options{})
	require.Empty(t, diagnostics)
	require.Len(t, program.Values, 1)
	set := program.Values[0]
	assert.Equal(t, "prod", set.Name)
	assert.True(t, set.Values[0].Value.RawEquals(cty.NumberIntVal(3)))
	assert.Equal(t, cty.NilVal, set.Values[1].Value)
	assert.NotContains(t, program.Sources, "app.parameters.prod.json")
}

func TestReadsLinkedTemplates(t *testing.T) {
	linking := func(link string) string {
		return "{" + schema + `, "resources": [{"type": "Microsoft.Resources/deployments", "name": "part", "properties": {"templateLink": ` + link + `}}]}`
	}
	program, diagnostics := Parse(t.Context(), files(
		"azuredeploy.json", linking(`{"uri": "[concat('https://files.example/v1/', 'parts/a.json')]"}`),
		"parts/a.json", linking(`{"relativePath": "b.json"}`), "parts/b.json", withMembers(`"outputs": {}`),
	), Options{})
	require.False(t, diagnostics.Has(ir.SeverityError), diagnostics.Error())
	require.Len(t, program.Modules, 3)
	assert.Equal(t, "parts/b.json", program.Modules[2].Deployment.Path)

	_, diagnostics = Parse(t.Context(), files("azuredeploy.json", linking(`{"relativePath": "azuredeploy.json"}`)), Options{})
	assert.Contains(t, diagnostics.Error(), "links to itself")
	_, diagnostics = Parse(t.Context(), files("azuredeploy.json", linking(`{"relativePath": "../up.json"}`)), Options{})
	assert.Contains(t, diagnostics.Error(), "cannot be read")
}
