package functions

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/ext/typeexpr"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/zclconf/go-cty/cty"
	ctyjson "github.com/zclconf/go-cty/cty/json"

	"github.com/stackferry/stackferry/conformance/tools"
)

var update = flag.Bool("update", false, "write table.json from cases/ and real Terraform")

// spellings are the table's functions that Terraform writes in another way.
var spellings = map[string]string{
	"at":              "(%s)[%s]",
	"equals":          "(%s) == (%s)",
	"divide":          "(%s) / (%s)",
	"modulo":          "(%s) %% (%s)",
	"templatestring":  "[for template in [%s] : templatestring(template, %s)][0]",
	"arnParse":        "provider::aws::arn_parse(%s)",
	"arnBuild":        "provider::aws::arn_build(%s, %s, %s, %s, %s)",
	"trimIamRolePath": "provider::aws::trim_iam_role_path(%s)",
}

var (
	// syntactic functions become code of the program, and have no helper.
	syntactic = []string{"try", "can", "sensitive", "nonsensitive", "issensitive", "ephemeralasnull", "templatefile"}
	// changing functions have no one right value, so each language tests them by itself.
	changing = []string{"uuid", "timestamp", "plantimestamp"}
)

func TestTableIsWhatTerraformGives(t *testing.T) {
	t.Parallel()
	table, config := readCases(t)
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS(filesDir)))
	require.NoError(t, os.WriteFile(filepath.Join(dir, "main.tf"), []byte(config), 0o600))
	terraform(t, dir, "init")
	terraform(t, dir, "apply", "-auto-approve")
	var outputs map[string]struct{ Type, Value json.RawMessage }
	require.NoError(t, json.Unmarshal(terraform(t, dir, "output", "-json"), &outputs))

	lines := make([]string, len(table))
	for i, c := range table {
		args, result := outputs["args"+strconv.Itoa(i)], outputs["result"+strconv.Itoa(i)]
		c.Types, c.Args = tupleParts(t, args.Type, args.Value)
		types, values := tupleParts(t, result.Type, result.Value)
		if c.Fails = len(values) == 0; !c.Fails {
			c.ResultType, c.Result = types[0], values[0]
		}
		lines[i] = canonical(t, c)
	}
	text := "[\n" + strings.Join(lines, ",\n") + "\n]\n"
	if *update {
		require.NoError(t, os.WriteFile(tablePath, []byte(text), 0o600))
	}
	committed, err := os.ReadFile(tablePath)
	require.NoError(t, err)
	assert.Equal(t, text, string(committed), "refresh the table as README.md says")
}

func TestEveryFunctionHasCases(t *testing.T) {
	var metadata struct {
		Signatures map[string]any `json:"function_signatures"`
	}
	require.NoError(t, json.Unmarshal(terraform(t, t.TempDir(), "metadata", "functions", "-json"), &metadata))
	require.NotEmpty(t, metadata.Signatures)
	covered := slices.Concat(syntactic, functionNames(t))
	for name := range metadata.Signatures {
		assert.Contains(t, covered, strings.TrimPrefix(name, "core::"))
	}
}

// functionNames are the functions that every language needs a helper for.
func functionNames(t *testing.T) []string {
	t.Helper()
	names := slices.Clone(changing)
	for _, c := range readTable(t) {
		names = append(names, c.Function)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func terraform(t *testing.T, dir string, args ...string) []byte {
	t.Helper()
	output, err := tools.Output(tools.Terraform(t, dir, args...))
	require.NoError(t, err)
	return output
}

func tupleParts(t *testing.T, tupleType, tuple json.RawMessage) (types, values []json.RawMessage) {
	t.Helper()
	require.NoError(t, json.Unmarshal(tupleType, &[]any{new(string), &types}))
	require.NoError(t, json.Unmarshal(tuple, &values))
	return types, values
}

// readCases gives the cases without their values, and one configuration whose outputs are those values.
func readCases(t *testing.T) ([]tableCase, string) {
	t.Helper()
	paths, err := filepath.Glob("cases/*.tfexpr")
	require.NoError(t, err)
	var table []tableCase
	var config strings.Builder
	config.WriteString("terraform {\n required_providers {\n aws = { source = \"hashicorp/aws\" }\n }\n}\n")
	for _, path := range paths {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		for line := range strings.Lines(string(text)) {
			if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
				continue
			}
			c, args, expression := readCase(t, line)
			fmt.Fprintf(&config, "output \"args%d\" { value = [%s] }\n", len(table), strings.Join(args, ", "))
			// The result is a tuple of one, or of none if the call fails. JSON has no infinity, so that becomes text.
			fmt.Fprintf(&config, "output \"result%d\" { value = try([for r in [%s] : try([jsonencode(r), r][1], tostring(r))], []) }\n", len(table), expression)
			table = append(table, c)
		}
	}
	return table, config.String()
}

func readCase(t *testing.T, source string) (c tableCase, args []string, expression string) {
	t.Helper()
	parsed, diags := hclsyntax.ParseExpression([]byte(source), source, hcl.InitialPos)
	require.Empty(t, diags)
	call, ok := parsed.(*hclsyntax.FunctionCallExpr)
	require.True(t, ok, "%s is not a call", source)
	c = tableCase{Source: source, Function: call.Name}
	var operands []any
	for _, arg := range call.Args {
		text := string(arg.Range().SliceBytes([]byte(source)))
		args, operands = append(args, text), append(operands, text)
	}
	if call.Name == "convert" {
		constraint, defaults, diags := typeexpr.TypeConstraintWithDefaults(call.Args[1])
		require.Empty(t, diags)
		c.Constraint, args = describe(constraint, defaults), args[:1]
	}
	if spelling, ok := spellings[call.Name]; ok {
		return c, args, fmt.Sprintf(spelling, operands...)
	}
	return c, args, source
}

// describe writes a type constraint as cty's JSON does, and adds an object's defaults.
func describe(constraint cty.Type, defaults *typeexpr.Defaults) any {
	if defaults == nil {
		defaults = &typeexpr.Defaults{}
	}
	switch {
	case constraint.IsCollectionType():
		kind, _, _ := strings.Cut(constraint.FriendlyName(), " ")
		return []any{kind, describe(constraint.ElementType(), defaults.Children[""])}
	case constraint.IsTupleType():
		members := []any{}
		for i, member := range constraint.TupleElementTypes() {
			members = append(members, describe(member, defaults.Children[strconv.Itoa(i)]))
		}
		return []any{"tuple", members}
	case constraint.IsObjectType():
		attributes, optional, values := map[string]any{}, []string{}, map[string]ctyjson.SimpleJSONValue{}
		for name, attribute := range constraint.AttributeTypes() {
			attributes[name] = describe(attribute, defaults.Children[name])
			if constraint.AttributeOptional(name) {
				optional = append(optional, name)
			}
			if value, ok := defaults.DefaultValues[name]; ok {
				values[name] = ctyjson.SimpleJSONValue{Value: value}
			}
		}
		slices.Sort(optional)
		return []any{"object", attributes, optional, values}
	}
	return constraint
}
