package pulumi

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/conformance/cloud"
)

var token = map[string]any{"token": "hush"}

// probe is a program that uses all that the engine records.
func probe(t *testing.T) *Project {
	t.Helper()
	t.Parallel()
	dir := filepath.Join(TypeScript.TempDir(t), "project")
	require.NoError(t, os.CopyFS(dir, os.DirFS("testdata/program")))
	return &Project{Language: TypeScript, Dir: dir}
}

func TestRunRecordsWhatTheProgramAsks(t *testing.T) {
	run := probe(t).Deploy(t, Settings{Stack: "prod", Secrets: token})

	vpc, subnet, provider := run.Named(t, "main"), run.Named(t, "private"), run.Named(t, "other")
	assert.Equal(t, Options{
		Protect:             true,
		DeleteBeforeReplace: new(true),
		IgnoreChanges:       []string{"tags"},
		Aliases:             []string{"urn:pulumi:prod::probe::probe:index:Network$aws:ec2/vpc:Vpc::old"},
		ImportID:            "vpc-1",
		Timeouts:            map[string]string{"create": "5m"},
		ReplacementTrigger:  []any{"v1"},
	}, vpc.Options)
	assert.Same(t, run.Named(t, "network"), vpc.Parent)
	assert.Same(t, provider, vpc.Provider)
	assert.Equal(t, []string{"tags"}, vpc.SecretInputs)
	assert.Nil(t, subnet.Provider)
	assert.Equal(t, []string{"main"}, Names(subnet.Dependencies))

	require.Len(t, run.Invokes, 1)
	assert.Same(t, provider, run.Invokes[0].Provider)
	assert.Equal(t, []string{"Mind the step."}, run.Logged(Warning))
	assert.Equal(t, map[string]string{"aws:region": "eu-west-1", "probe:size": "3", "probe:zones": `["a","b"]`, "probe:token": "hush"}, run.Config)
	assert.Equal(t, []string{"tags"}, run.SecretOutputs)
	assert.Equal(t, []cloud.Resource{
		{Type: "aws_vpc", Inputs: cloud.Object{"cidr_block": "10.1.0.0/16", "tags": cloud.Object{"api_token": "hush"}}},
		{Type: "aws_subnet", Inputs: cloud.Object{"cidr_block": "10.1.0.0/16", "vpc_id": vpc.Outputs["id"]}},
	}, run.Deployment.Resources)
}

func TestPreviewLeavesOutputsUnknown(t *testing.T) {
	project := probe(t)

	run := project.Deploy(t, Settings{Preview: true, Secrets: token})
	assert.Equal(t, cloud.Object{"vpcId": Unknown, "cidrBlock": "10.1.0.0/16"}, run.Named(t, "private").Inputs)

	run = project.Deploy(t, Settings{AllUnknown: true, Secrets: token})
	assert.Equal(t, cloud.Object{"vpcId": Unknown, "cidrBlock": Unknown}, run.Named(t, "private").Inputs)
}

func TestFailureIsRecorded(t *testing.T) {
	project := probe(t)

	require.ErrorContains(t, project.Run(t, Settings{}).Err, "Missing required configuration variable 'probe:token'")
	require.ErrorContains(t, project.Run(t, Settings{Config: map[string]any{"size": "big"}}).Err, `must be of type "integer"`)
}

func TestCheckBlamesOnlyTheWrongProjects(t *testing.T) {
	t.Parallel()
	project := func(source string) *Project {
		dir := filepath.Join(TypeScript.TempDir(t), "project")
		require.NoError(t, os.CopyFS(dir, Files(map[string]string{"index.ts": source, "tsconfig.json": "{}"})))
		return &Project{Language: TypeScript, Dir: dir}
	}
	right, mistyped, garbled := project("const a = 1;"), project("const a: string = 1;"), project("const = ;")

	failures := Check(t, right, mistyped, garbled)

	require.NoError(t, failures[right])
	require.ErrorContains(t, failures[mistyped], "index.ts(1,7): error TS2322")
	require.ErrorContains(t, failures[garbled], "error TS1")
}
