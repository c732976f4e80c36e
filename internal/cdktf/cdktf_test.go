package cdktf_test

import (
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/internal/cdktf"
)

func files(texts map[string]string) fstest.MapFS {
	fsys := fstest.MapFS{}
	for name, text := range texts {
		fsys[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return fsys
}

const manifest = `{"stacks": {
	"app": {"workingDirectory": "stacks\\app", "dependencies": ["network", "gone"]},
	"network": {"workingDirectory": "stacks/network"}}}`

func TestStacksComeAfterTheirDependencies(t *testing.T) {
	fsys := files(map[string]string{
		"infra/cdktf.json":                       `{"output": "build"}`,
		"infra/build/manifest.json":              manifest,
		"infra/build/stacks/app/cdk.tf.json":     "{}",
		"infra/build/stacks/network/cdk.tf.json": "{}",
		"infra/build/stacks/stale/cdk.tf.json":   "{}",
	})
	for _, at := range []string{"infra", "infra/build", "infra/build/manifest.json", "infra/build/stacks"} {
		stacks, err := cdktf.Stacks(fsys, at)
		require.NoError(t, err, at)
		assert.Equal(t, []cdktf.Stack{
			{Name: "network", Dir: "infra/build/stacks/network"},
			{Name: "app", Dir: "infra/build/stacks/app", Dependencies: []string{"network", "gone"}},
		}, stacks, at)
	}
	for _, at := range []string{"infra/build/stacks/app", "infra/build/stacks/app/cdk.tf.json"} {
		project, isStack := cdktf.Project(fsys, at)
		assert.True(t, isStack, at)
		assert.Equal(t, "infra", project, at)
	}
}

func TestOtherFoldersHaveNoStacks(t *testing.T) {
	fsys := files(map[string]string{
		"mixed/main.tf": "", "mixed/cdktf.json": "{}",
		"web/manifest.json": `{"name": "site"}`,
		"own/stacks/x.txt":  "",
	})
	for _, at := range []string{"mixed", "mixed/main.tf", "web", "own/stacks", "absent"} {
		stacks, err := cdktf.Stacks(fsys, at)
		require.NoError(t, err, at)
		assert.Empty(t, stacks, at)
		_, isStack := cdktf.Project(fsys, at)
		assert.False(t, isStack, at)
	}
}

func TestFaultsOfAProject(t *testing.T) {
	for manifest, want := range map[string]string{
		`{"stacks": {}}`:           "cdktf.out has no synthesized stacks: run `cdktf synth` first",
		`{"stacks": `:              "cdktf.out/manifest.json: unexpected end of JSON input",
		`{"stacks": {"../x": {}}}`: `the stack "../x" has a name or a folder that leads out of its project`,
		`{"stacks": {"x": {"workingDirectory": "../../x"}}}`: "leads out of its project",
	} {
		_, err := cdktf.Stacks(files(map[string]string{"cdktf.out/manifest.json": manifest}), ".")
		require.ErrorContains(t, err, want)
	}
	_, err := cdktf.Stacks(files(map[string]string{"cdktf.json": "{}"}), ".")
	require.ErrorContains(t, err, "run `cdktf synth` first")
}
