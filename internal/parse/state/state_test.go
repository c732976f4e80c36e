package state_test

import (
	"encoding/json"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/stackferry/stackferry/internal/parse/state"
	"github.com/stackferry/stackferry/transpile"
)

const saved = `{"version": 4, "resources": [
  {"mode": "data", "type": "aws_region", "name": "here", "instances": [{"attributes": {"id": "x"}}]},
  {"module": "module.a[\"x.y\"].module.module[1]", "mode": "managed", "type": "aws_vpc", "name": "main", "instances": [
    {"index_key": 0, "status": "tainted", "attributes": {"n": 12345678901234567890}, "sensitive_attributes": [[{"type": "get_attr", "value": "n"}]]},
    {"index_key": "0", "deposed": "00000001", "attributes_flat": {"id": "old"}}]}]}`

func TestParse(t *testing.T) {
	instances, err := state.Parse([]byte(saved))
	require.NoError(t, err)
	require.Len(t, instances, 2)
	assert.Equal(t, `module.a["x.y"].module.module[1].aws_vpc.main[0]`, instances[0].Address.String())
	assert.Equal(t, json.Number("12345678901234567890"), instances[0].Attributes["n"])
	assert.Equal(t, []string{"n"}, instances[0].Sensitive)
	assert.True(t, instances[0].Tainted)
	assert.Equal(t, "0", instances[1].Address[2].Key)
	assert.Equal(t, "old", instances[1].Attributes["id"])
	assert.True(t, instances[1].Deposed)

	redirected, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(saved, "\n", "\r\n"))
	require.NoError(t, err)
	same, err := state.Parse([]byte(redirected))
	require.NoError(t, err)
	assert.Equal(t, instances, same, "as PowerShell saves it")
}

func TestParseRefuses(t *testing.T) {
	for text, want := range map[string]string{
		" \n":                                     "it is empty",
		"{\n\"password\": hunter2}":               "line 2 is not valid JSON",
		`{"version": 4, "resources": [`:           "it is not a whole Terraform state",
		`{"version": 4, "resources": "hunter2"}`:  "it is not a whole Terraform state",
		`{"version": 4} {}`:                       "more text follows its end",
		`{"version": 3, "modules": []}`:           "its format is version 3, not the 4 of Terraform 0.12 and later",
		`{"version": 3, "backend": {}}`:           "it only says which backend holds the state",
		`{"format_version": "1.0", "values": {}}`: "it is the output of `terraform show -json`",
		`{"encrypted_data": "AAAA"}`:              "it is encrypted",
		`{"version": 4, "resources": [{"mode": "managed", "module": "module[0]", "type": "a", "name": "b"}]}`:             "its resource number 1 has no valid address",
		`{"version": 4, "resources": [{"mode": "managed", "type": "a", "name": "b", "instances": [{"index_key": 1.5}]}]}`: "an instance of a.b has a key that is neither text nor an index",
	} {
		_, err := state.Parse([]byte(text))
		assert.EqualError(t, err, want, text)
	}
}

func TestLocate(t *testing.T) {
	program, diagnostics := transpile.Parse(t.Context(), fstest.MapFS{
		"main.tf": {Data: []byte(`
			resource "terraform_data" "plain" {}
			resource "terraform_data" "taken" {}
			resource "terraform_data" "counted" { count = 2 }
			resource "terraform_data" "keyed" { for_each = toset(["a"]) }
			module "child" {
			  source   = "./child"
			  for_each = toset(["a"])
			}` + moves("terraform_data.second terraform_data.counted", "terraform_data.first terraform_data.second",
			`terraform_data.single terraform_data.keyed["a"]`, "terraform_data.blocked terraform_data.taken",
			`module.old module.child["a"]`, `terraform_data.outer module.child["b"].terraform_data.inner`))},
		"child/main.tf": {Data: []byte(`resource "terraform_data" "inner" {}` + moves("terraform_data.former terraform_data.inner"))},
	}, transpile.Options{})
	require.NotNil(t, program, diagnostics)

	data := func(name string, key any) state.Step { return state.Step{Type: "terraform_data", Name: name, Key: key} }
	cases := []struct {
		from state.Address
		to   string
	}{
		{state.Address{data("plain", 0)}, "terraform_data.plain"},
		{state.Address{data("plain", 1)}, ""},
		{state.Address{data("counted", nil)}, "terraform_data.counted[0]"},
		{state.Address{data("counted", "1")}, ""},
		{state.Address{data("first", 1)}, "terraform_data.counted[1]"},
		{state.Address{data("single", nil)}, `terraform_data.keyed["a"]`},
		{state.Address{data("keyed", 0)}, ""},
		{state.Address{data("blocked", nil)}, ""},
		{state.Address{data("taken", nil)}, "terraform_data.taken"},
		{state.Address{data("gone", nil)}, ""},
		{state.Address{{Name: "gone"}, data("plain", nil)}, ""},
		{state.Address{{Name: "old"}, data("former", nil)}, `module.child["a"].terraform_data.inner`},
		{state.Address{data("outer", nil)}, `module.child["b"].terraform_data.inner`},
	}
	var instances []*state.Instance
	for _, c := range cases {
		instances = append(instances, &state.Instance{Address: c.from})
	}
	for i, placed := range state.Locate(program.Root(), instances) {
		got := ""
		if placed.Resource != nil {
			got = placed.Address.String()
		}
		assert.Equal(t, cases[i].to, got, cases[i].from.String())
	}
}

// moves writes a moved block for each "from to".
func moves(pairs ...string) (text string) {
	for _, pair := range pairs {
		text += "\nmoved {\nfrom = " + strings.Replace(pair, " ", "\nto = ", 1) + "\n}\n"
	}
	return text
}
