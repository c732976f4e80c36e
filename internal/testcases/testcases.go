// Package testcases lists the cases under testdata, for the tests of every package and module.
package testcases

import (
	"encoding/json"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// Case is one folder of testdata.
type Case struct {
	Name string
	// Dir holds the golden output, in a folder for each target.
	Dir string
	// Input is the configuration: Dir/input, or else the example of the case's name.
	Input string
	// VarFiles are the input's files of values that Terraform does not load by itself.
	VarFiles []string
	// Values are the sets of variable values to deploy with, from Dir/values.json. Each is laid over the input's own.
	Values []map[string]any
}

// All returns the cases that are Terraform, in the order of their names.
func All(t testing.TB) []Case {
	t.Helper()
	return list(t, false)
}

// Templates returns the cases that are ARM templates, whose names start with "arm-".
func Templates(t testing.TB) []Case {
	t.Helper()
	return list(t, true)
}

func list(t testing.TB, templates bool) []Case {
	t.Helper()
	_, self, _, _ := runtime.Caller(0)
	root := filepath.Join(filepath.Dir(self), "..", "..")
	entries, err := os.ReadDir(filepath.Join(root, "testdata"))
	require.NoError(t, err)
	var cases []Case
	for _, entry := range entries {
		if entry.IsDir() && strings.HasPrefix(entry.Name(), "arm-") == templates {
			cases = append(cases, load(t, root, entry.Name()))
		}
	}
	require.NotEmpty(t, cases)
	return cases
}

func load(t testing.TB, root, name string) Case {
	t.Helper()
	c := Case{Name: name, Dir: filepath.Join(root, "testdata", name)}
	c.Input = filepath.Join(c.Dir, "input")
	if _, err := os.Stat(c.Input); err != nil {
		c.Input = filepath.Join(root, "examples", name)
	}
	entries, err := os.ReadDir(c.Input)
	require.NoError(t, err, "testdata/%s has no input", name)
	for _, entry := range entries {
		stem, isValues := strings.CutSuffix(strings.TrimSuffix(entry.Name(), ".json"), ".tfvars")
		if isValues && stem != "terraform" && !strings.HasSuffix(stem, ".auto") {
			c.VarFiles = append(c.VarFiles, entry.Name())
		}
	}
	values, err := os.ReadFile(filepath.Join(c.Dir, "values.json"))
	if os.IsNotExist(err) {
		values, err = []byte("[{}]"), nil
	}
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(values, &c.Values), "testdata/%s/values.json", name)
	return c
}
