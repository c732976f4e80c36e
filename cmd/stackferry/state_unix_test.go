//go:build unix

package main

import (
	"io/fs"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestState(t *testing.T) {
	const state = `{"version": 4, "resources": [{"mode": "managed", "type": "random_password", "name": "admin", "instances": [{"attributes": {"result": "hunter2"}}]}]}`
	workIn(t, texts{"main.tf": `resource "random_password" "admin" { length = 7 }`, "terraform.tfstate": state})

	piped := execute(state, "convert", "--to", "pulumi-ts", "--out", "../piped", "--state", "-", "--json")
	require.Zero(t, piped.status, piped.stderr)
	assert.NotContains(t, piped.stdout+piped.stderr, "hunter2")
	expect(t, 0, "convert --to pulumi-ts --out ../read --state terraform.tfstate")
	const secrets = "/from-terraform/dev.secrets.json"
	assert.Equal(t, textOf(t, "../piped"+secrets), textOf(t, "../read"+secrets))
	info, err := os.Stat("../read" + secrets)
	require.NoError(t, err)
	assert.Equal(t, fs.FileMode(0o600), info.Mode())

	assert.Contains(t, expect(t, 1, "convert --to pulumi-ts --out ../none --state -").stderr, "it is empty")
	assert.Contains(t, expect(t, 1, "convert --to pulumi-ts --out ../none --state lost").stderr, "cannot read lost")
	assert.Contains(t, expect(t, 2, "convert --to pulumi-ts --state terraform.tfstate").stderr, "needs --out")
	assert.Contains(t, expect(t, 2, "convert - --to pulumi-ts --out ../none --state -").stderr, "both come from standard input")
	assert.Contains(t, expect(t, 2, "convert --recursive --to pulumi-ts --out ../none --state -").stderr, "--recursive")
}
