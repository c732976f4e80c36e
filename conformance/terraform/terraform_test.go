package terraform_test

import (
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/conformance/cloud"
	"github.com/stackferry/stackferry/conformance/terraform"
)

func TestApplyRunsNoProvisionerAndKeepsItsResult(t *testing.T) {
	dir, trace := t.TempDir(), filepath.Join(t.TempDir(), "trace")
	require.NoError(t, os.CopyFS(dir, fstest.MapFS{
		"main.tf": {Data: []byte(`
terraform {
  backend "local" { path = "` + trace + `" }
  required_providers {
    aws = { source = "hashicorp/aws", version = "~> 6.0" }
  }
}
variable "cidr" {}
resource "aws_vpc" "main" {
  cidr_block = var.cidr
  provisioner "local-exec" { command = "touch ` + trace + `" }
}
output "workspace" {
  value     = terraform.workspace
  sensitive = true
}
`)},
		"more.tf.json": {Data: []byte(`{"resource": {"terraform_data": {"a": [{"provisioner": [{"local-exec": {"command": "touch ` + trace + `"}}]}]}}}`)},
	}))
	settings := terraform.Settings{Values: map[string]any{"cidr": "10.1.0.0/16"}, Workspace: "prod"}

	got, err := terraform.Apply(t, dir, settings)

	require.NoError(t, err)
	assert.Equal(t, &cloud.Deployment{
		State:         got.State,
		Resources:     []cloud.Resource{{Type: "aws_vpc", Inputs: cloud.Object{"cidr_block": "10.1.0.0/16"}}},
		Outputs:       cloud.Object{"workspace": "prod"},
		SecretOutputs: []string{"workspace"},
	}, got)
	assert.NoFileExists(t, trace)

	again, err := terraform.Apply(t, dir, settings)
	require.NoError(t, err)
	assert.Same(t, got, again)

	_, err = terraform.Apply(t, dir, terraform.Settings{})
	assert.ErrorContains(t, err, "No value for required variable")
}
