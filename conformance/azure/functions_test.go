package azure

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/conformance/cloud"
	"github.com/stackferry/stackferry/conformance/tools"
	"github.com/stackferry/stackferry/transpile"
)

// functionsTemplate has a member of its output for each form of each expression in the table. It returns its folder, and the expressions.
func functionsTemplate(t *testing.T) (dir string, expressions map[string]string) {
	t.Helper()
	table, err := os.ReadFile(filepath.Join("testdata", "functions.txt"))
	require.NoError(t, err)
	var parameters []string
	reads := map[string]string{}
	declare := func(kind, value string) string {
		if reads[value] == "" {
			reads[value] = fmt.Sprintf("parameters('p%d')", len(parameters))
			parameters = append(parameters, fmt.Sprintf(`"p%d": {"type": %q, "defaultValue": %s}`, len(parameters), kind, value))
		}
		return reads[value]
	}
	quoted := func(value string) string { return "'" + strings.ReplaceAll(value, "'", "''") + "'" }
	forms := map[string]func(string) string{
		"constant": func(value string) string { return "json(" + quoted(value) + ")" },
		"parameter": func(value string) string {
			kinds := map[byte]string{'"': "string", '[': "array", '{': "object", 't': "bool", 'f': "bool"}
			if kind, ok := kinds[value[0]]; ok {
				return declare(kind, value)
			}
			return declare("int", value)
		},
		"unknown": func(value string) string {
			return "json(concat(" + declare("string", `" "`) + ", " + quoted(value) + "))"
		},
	}
	outputs, operand := cloud.Object{}, regexp.MustCompile(`«.*?»`)
	expressions = map[string]string{}
	for i, line := range strings.Split(strings.TrimSpace(string(table)), "\n") {
		for _, form := range slices.Sorted(maps.Keys(forms)) {
			if line[0] == '#' || line[0] == '!' && form == "unknown" {
				continue
			}
			expression := operand.ReplaceAllStringFunc(strings.TrimPrefix(line, "!"), func(marked string) string { return forms[form](strings.Trim(marked, "«»")) })
			name := fmt.Sprintf("line%d_%s", i+1, form)
			outputs[name], expressions[name] = "["+expression+"]", line
		}
	}
	dir = t.TempDir()
	text := fmt.Sprintf(`{"$schema": "https://schema.management.azure.com/schemas/2018-05-01/subscriptionDeploymentTemplate.json#",
		"contentVersion": "1.0.0.0", "parameters": {%s}, "resources": [], "outputs": {"all": {"type": "object", "value": %s}}}`, strings.Join(parameters, ",\n"), cloud.JSON(outputs))
	require.NoError(t, os.WriteFile(filepath.Join(dir, mainFile), []byte(text), 0o644))
	return dir, expressions
}

func TestFunctions(t *testing.T) {
	t.Parallel()
	source, expressions := functionsTemplate(t)
	want := expand(t, source, cloud.Object{}).outputs["all"].(cloud.Object)
	compare := func(t *testing.T, got cloud.Object) {
		t.Helper()
		for name, expression := range expressions {
			assert.Equal(t, want[name], got[name], "%s: %s", name, expression)
		}
	}
	t.Run("arm", func(t *testing.T) {
		t.Parallel()
		compare(t, expand(t, convert(t, os.DirFS(source), transpile.Options{To: transpile.ARM}), cloud.Object{}).outputs["all"].(cloud.Object))
	})
	t.Run("hcl", func(t *testing.T) {
		t.Parallel()
		dir := convert(t, os.DirFS(source), transpile.Options{To: transpile.HCL})
		require.NoError(t, os.Remove(filepath.Join(dir, "terraform.tf"))) // nothing here needs the provider
		_, err := tools.Output(tools.Terraform(t, dir, "apply", "-no-color", "-auto-approve"))
		require.NoError(t, err)
		data, err := os.ReadFile(filepath.Join(dir, "terraform.tfstate"))
		require.NoError(t, err)
		var state struct {
			Outputs map[string]struct{ Value cloud.Object }
		}
		require.NoError(t, json.Unmarshal(data, &state))
		compare(t, state.Outputs["all"].Value)
	})
}
