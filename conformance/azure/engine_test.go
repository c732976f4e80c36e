package azure

import (
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/conformance/cloud"
	"github.com/stackferry/stackferry/conformance/tools"
	"github.com/stackferry/stackferry/transpile"
)

const (
	mainFile     = "azuredeploy.json"
	subscription = "/subscriptions/00000000-0000-0000-0000-000000000000"
)

// expansion is what the engine makes of a template: the bodies of its resources by id, and its outputs.
type expansion struct {
	resources, outputs cloud.Object
}

func expand(t *testing.T, dir string, values map[string]any) expansion {
	t.Helper()
	file := filepath.Join(t.TempDir(), "values.json")
	require.NoError(t, os.WriteFile(file, []byte(cloud.JSON(values)), 0o644))
	cmd := tools.Command(t.Context(), dir, tools.Path(t, "bicep", "conda", "lib", "dotnet", "dotnet"),
		tools.Path(t, "bicep", "conda", "libexec", "bicep", "Expand.dll"), mainFile, file)
	cmd.Env = append(cmd.Env, "DOTNET_ROLL_FORWARD=Major", "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1", "DOTNET_CLI_TELEMETRY_OPTOUT=1")
	printed, err := tools.Output(cmd)
	require.NoError(t, err)
	var result struct {
		Resources []struct {
			Type, Name, Group, Scope string
			Inputs                   cloud.Object
		}
		Outputs cloud.Object
	}
	require.NoError(t, json.Unmarshal(printed, &result))
	found := expansion{cloud.Object{}, result.Outputs}
	for _, r := range result.Resources {
		id, types := subscription+"/resourceGroups/"+r.Group, strings.Split(r.Type, "/")
		switch {
		case r.Type == "Microsoft.Resources/resourceGroups":
			id = subscription
		case strings.HasPrefix(r.Scope, "/"):
			id = r.Scope + "/providers/" + types[0]
		case r.Scope != "":
			id += "/providers/" + r.Scope + "/providers/" + types[0]
		default:
			id += "/providers/" + types[0]
		}
		for i, name := range strings.Split(r.Name, "/") {
			id += "/" + types[i+1] + "/" + name
		}
		found.resources[id] = r.Inputs
	}
	return found
}

// convert writes a complete conversion into a new folder.
func convert(t *testing.T, fsys fs.FS, opts transpile.Options) string {
	t.Helper()
	result, err := transpile.Convert(t.Context(), fsys, opts)
	return written(t, result, err)
}

func written(t *testing.T, result *transpile.Result, err error) string {
	t.Helper()
	require.NoError(t, err)
	require.True(t, result.Complete(), "%v", []any{result.Diagnostics})
	dir := t.TempDir()
	require.NoError(t, result.Write(dir))
	return dir
}
