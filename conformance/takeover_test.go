package conformance

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/conformance/cloud"
	"github.com/stackferry/stackferry/conformance/pulumi"
	"github.com/stackferry/stackferry/conformance/terraform"
	"github.com/stackferry/stackferry/conformance/tools"
	"github.com/stackferry/stackferry/transpile"
)

// takeover is a project that was converted with the state that Terraform wrote for its source.
type takeover struct {
	*pulumi.Project
	// objects has the attributes of the state's instances, by type.
	objects map[string][]cloud.Object
}

func convertWithState(t *testing.T, language pulumi.Language) takeover {
	t.Helper()
	dir := tools.Repository("conformance", "testdata", "takeover")
	deployment, err := terraform.Apply(t, dir, terraform.Settings{})
	require.NoError(t, err)
	var state struct {
		Resources []struct {
			Type      string
			Instances []struct{ Attributes cloud.Object }
		}
	}
	require.NoError(t, json.Unmarshal(deployment.State, &state))
	objects := map[string][]cloud.Object{}
	for _, resource := range state.Resources {
		for _, instance := range resource.Instances {
			objects[resource.Type] = append(objects[resource.Type], instance.Attributes)
		}
	}
	// The stand-in providers make up what the real ones derive: a name, and an id from its prefix.
	hidden, queue := objects["random_pet"][0], objects["aws_sqs_queue"][0]
	text := strings.NewReplacer(
		cloud.JSON(hidden["id"]), `"s3cr3t-team-otter"`, cloud.JSON(queue["name"]), `"terraform-2024"`,
		cloud.JSON(objects["random_pet"][1]["id"]), `"calm-heron"`,
	).Replace(string(deployment.State))
	project := pulumi.Convert(t, language, os.DirFS(dir), transpile.Options{State: []byte(text)})
	require.True(t, project.Result.Complete(), project.Result.Diagnostics)
	return takeover{project, objects}
}

func (p takeover) table(name string) string {
	return filepath.Join(p.Dir, "from-terraform", "dev."+name+".json")
}

// importIDs spells each object's id as its type's documentation does.
func (p takeover) importIDs() (ids []string) {
	for typ, attributes := range map[string][]string{
		"aws_vpc": {"id"}, "aws_route_table": {"id"}, "aws_subnet": {"id"}, "aws_route_table_association": {"subnet_id", "route_table_id"},
		"aws_sns_topic": {"arn"}, "aws_sqs_queue": {"url"}, "aws_iam_role": {"name"}, "aws_iam_role_policy_attachment": {"role", "policy_arn"},
		"random_password": {"result"},
	} {
		for _, object := range p.objects[typ] {
			var parts []string
			for _, name := range attributes {
				parts = append(parts, fmt.Sprint(object[name]))
			}
			ids = append(ids, strings.Join(parts, "/"))
		}
	}
	return ids
}

// checkTakeover follows the README: the first deployment, and then one without the imports.
func checkTakeover(t *testing.T, p takeover) {
	run := p.Deploy(t, pulumi.Settings{})
	var rows map[string]struct{ Import string }
	data, err := os.ReadFile(p.table("imports"))
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(data, &rows))
	var ids, created []string
	for _, r := range run.Resources {
		if r.ImportID != "" {
			ids = append(ids, r.ImportID)
			assert.Contains(t, rows, r.URN)
			assert.True(t, r.Protect, r.Name)
		} else if r.Custom && !strings.HasPrefix(r.Type, "pulumi:") {
			created = append(created, r.Name)
		}
	}
	assert.Len(t, ids, 25)
	assert.ElementsMatch(t, p.importIDs(), ids)
	assert.ElementsMatch(t, []string{"hidden", "names-0", "names-1", "jobs-provisioner"}, created)
	for _, subnet := range p.objects["aws_subnet"] {
		for _, r := range run.OfType("aws:ec2/subnet:Subnet") {
			assert.Equal(t, subnet["cidr_block"] == r.Inputs["cidrBlock"], subnet["id"] == r.ImportID, r.Name)
		}
	}
	assert.Same(t, run.Named(t, "aws-backup"), run.Named(t, "alerts-1").Provider)
	assert.NotContains(t, run.Named(t, "jobs-provisioner").Inputs, "create", "the provisioner has run")
	keepsGeneratedValues(t, run)

	other := p.Run(t, pulumi.Settings{Stack: "prod"})
	require.ErrorContains(t, other.Err, "this stack would create everything anew")
	assert.Empty(t, other.Resources)

	secrets, err := os.ReadFile(p.table("secrets"))
	require.NoError(t, err)
	require.NoError(t, os.Remove(p.table("secrets")))
	require.ErrorContains(t, p.Run(t, pulumi.Settings{}).Err, "needs its secret")

	settings := pulumi.Settings{Secrets: map[string]any{"terraform_kept_secrets": string(secrets)}}
	require.NoError(t, os.WriteFile(p.table("imports"), []byte(`{"urn:pulumi:dev::p::t::n": {"address": "a.b", "todo": "Decide."}}`), 0o644))
	require.ErrorContains(t, p.Run(t, settings).Err, "is not finished, at a.b: Decide.")

	// An empty table does what deleting the call does, and needs no second build.
	require.NoError(t, os.WriteFile(p.table("imports"), []byte("{}"), 0o644))
	run = p.Deploy(t, settings)
	keepsGeneratedValues(t, run)
	assert.Empty(t, run.Named(t, "jobs").ImportID)
	assert.False(t, run.Named(t, "jobs").Protect)
	assert.Contains(t, run.Named(t, "jobs-provisioner").Inputs, "create", "a replacement runs the provisioner")
}

func keepsGeneratedValues(t *testing.T, run *pulumi.Run) {
	queue, topic := run.Named(t, "jobs"), run.Named(t, "alerts-0")
	assert.Equal(t, "terraform-2024", queue.Inputs["name"])
	assert.Equal(t, []string{"delaySeconds"}, queue.IgnoreChanges)
	assert.Equal(t, new(true), queue.DeleteBeforeReplace)
	assert.Equal(t, []string{"name", "namePrefix"}, run.Named(t, "worker").IgnoreChanges)
	assert.Contains(t, run.Named(t, "admin").IgnoreChanges, "special")
	assert.Equal(t, []string{"create"}, run.Named(t, "jobs-provisioner").IgnoreChanges)
	assert.Equal(t, "alerts-calm-heron", topic.Inputs["name"])
	assert.Equal(t, "s3cr3t-team-otter", topic.Inputs["displayName"])
	assert.Equal(t, []string{"displayName"}, topic.SecretInputs)
	assert.Contains(t, run.Outputs["pets"], "calm-heron")
}
