package main

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/internal/wire"
	"github.com/stackferry/stackferry/transpile"
)

func TestConvert(t *testing.T) {
	response, err := json.Marshal(convert([]byte(`{
		"files": [{"path": "./main.tf", "link": "shared/empty"}, {"path": "shared/empty", "base64": "bG9jYWxzIHsgYSA9IDEgfQo="}],
		"options": {"to": "hcl", "graph": true, "sources": true}
	}`)))
	require.NoError(t, err)
	var got map[string]json.RawMessage
	require.NoError(t, json.Unmarshal(response, &got))
	assert.JSONEq(t, `"complete"`, string(got["status"]))
	assert.JSONEq(t, `[{"path": "main.tf", "role": "source", "text": "locals {\n  a = 1\n}\n"}]`, string(got["files"]))
	assert.JSONEq(t, `[{"path": "main.tf", "text": "locals { a = 1 }\n"}]`, string(got["sources"]))
	assert.JSONEq(t, `{"nodes": [], "edges": []}`, string(got["graph"]))
	assert.JSONEq(t, `[]`, string(got["diagnostics"]))
}

func TestWrongRequests(t *testing.T) {
	for request, want := range map[string]string{
		``:                              `EOF`,
		`{"options": {"ot": "hcl"}}`:    `json: unknown field "ot"`,
		`{"files": [{"path": "../a"}]}`: `"../a" is not a relative path within the input`,
		`{"files": [{"path": "/a"}]}`:   `"/a" is not a relative path within the input`,
		`{"files": [{"path": ""}]}`:     `"" is not a relative path within the input`,

		`{"files": [{"path": "a"}, {"path": "./a"}]}`:                         `"a" is given twice`,
		`{"files": [{"path": "a/b/c"}, {"path": "a"}]}`:                       `"a" is both a file and a folder`,
		`{"files": [{"path": "a", "link": "a/b"}]}`:                           `the link "a" leads to another link, "a"`,
		`{"files": [{"path": "a", "link": "b"}, {"path": "b", "link": "a"}]}`: `the link "a" leads to another link, "b"`,
	} {
		response := convert([]byte(request))
		assert.Equal(t, wire.Failed, response.Status, request)
		assert.EqualError(t, response.Diagnostics, "error: the request is not valid: "+want, request)
	}
}

func TestDescribe(t *testing.T) {
	assert.Contains(t, describe().Targets, transpile.HCL)
	assert.Contains(t, describe().Formats, transpile.Terraform)
}
