// Package terraform applies configurations with the real Terraform, against stand-in providers
// that have the real schemas and deploy to the make-believe cloud.
package terraform

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/conformance/cloud"
	"github.com/stackferry/stackferry/conformance/tools"
)

// Settings are what a run is given.
type Settings struct {
	// VarFile is a file of values within the configuration's folder, or empty.
	VarFile string
	// Values are laid over those of all files.
	Values map[string]any
	// Workspace is "default" if it is empty.
	Workspace string
}

type outcome struct {
	sync.Mutex
	deployment *cloud.Deployment
	err        error
}

// outcomes lets the targets' tests share one run of Terraform on each source.
var outcomes sync.Map

// Apply deploys a copy of the configuration in dir, less its provisioners, imports and backend.
// The error is Terraform's. Calls with the same arguments share one result, so do not change it, or dir.
func Apply(t testing.TB, dir string, settings Settings) (*cloud.Deployment, error) {
	t.Helper()
	entry, _ := outcomes.LoadOrStore(dir+cloud.JSON(settings), &outcome{})
	o := entry.(*outcome)
	o.Lock()
	defer o.Unlock()
	if o.deployment == nil && o.err == nil {
		o.deployment, o.err = apply(t, dir, settings)
	}
	return o.deployment, o.err
}

func apply(t testing.TB, dir string, settings Settings) (*cloud.Deployment, error) {
	t.Helper()
	work := t.TempDir()
	require.NoError(t, os.CopyFS(work, os.DirFS(dir)))
	files := cloud.ConfigFiles(t, os.DirFS(work))
	for name, text := range files {
		text, err := disarm(name, text)
		if err != nil {
			return nil, err
		}
		require.NoError(t, os.WriteFile(filepath.Join(work, name), text, 0o644))
	}

	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	seen := &recorder{}
	state := filepath.Join(t.TempDir(), "state.json")
	env := append(standInEnvironment(ctx, t, cloud.Words(files), seen), "TF_WORKSPACE="+cmp.Or(settings.Workspace, "default"))
	for _, args := range [][]string{{"init", "-no-color"}, append(applyArguments(t, settings), "-state-out="+state)} {
		cmd := tools.Terraform(t, work, args...)
		cmd.Env = append(cmd.Env, env...)
		if _, err := tools.Output(cmd); err != nil {
			return nil, err
		}
	}
	deployment := readOutputs(t, state)
	deployment.Resources = seen.all()
	return deployment, nil
}

func applyArguments(t testing.TB, settings Settings) []string {
	t.Helper()
	args := []string{"apply", "-no-color", "-auto-approve", "-parallelism=50"}
	if settings.VarFile != "" {
		args = append(args, "-var-file="+settings.VarFile)
	}
	if len(settings.Values) > 0 {
		args = append(args, "-var-file="+writeTemporary(t, "values.tfvars.json", cloud.JSON(settings.Values)))
	}
	return args
}

// standInEnvironment serves the providers that words name. Terraform's mirror is empty, so that it
// fails on any other and can never start a real provider.
func standInEnvironment(ctx context.Context, t testing.TB, words map[string]bool, seen *recorder) []string {
	t.Helper()
	reattach := cloud.Object{}
	for source, provider := range cloud.Providers(t) {
		s, err := newStandIn(provider, words, seen)
		require.NoError(t, err)
		if len(s.types) > 0 || words[path.Base(source)] {
			reattach[source], err = s.serve(ctx, source)
			require.NoError(t, err)
		}
	}
	config := fmt.Sprintf("provider_installation {\n  filesystem_mirror { path = %q }\n}\n", t.TempDir())
	return []string{"TF_REATTACH_PROVIDERS=" + cloud.JSON(reattach), "TF_CLI_CONFIG_FILE=" + writeTemporary(t, "terraformrc", config)}
}

func writeTemporary(t testing.TB, name, text string) string {
	t.Helper()
	name = filepath.Join(t.TempDir(), name)
	require.NoError(t, os.WriteFile(name, []byte(text), 0o644))
	return name
}

func readOutputs(t testing.TB, stateFile string) *cloud.Deployment {
	t.Helper()
	var state struct {
		Outputs map[string]struct {
			Value     any
			Sensitive bool
		}
	}
	data, err := os.ReadFile(stateFile)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(data, &state))
	d := &cloud.Deployment{Outputs: cloud.Object{}, State: data}
	for _, name := range slices.Sorted(maps.Keys(state.Outputs)) {
		d.Outputs[name] = state.Outputs[name].Value
		if state.Outputs[name].Sensitive {
			d.SecretOutputs = append(d.SecretOutputs, name)
		}
	}
	return d
}
