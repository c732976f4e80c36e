package conformance

import (
	"flag"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/conformance/generate"
	"github.com/stackferry/stackferry/conformance/pulumi"
	"github.com/stackferry/stackferry/internal/testcases"
)

var (
	randomSeed    = flag.Uint64("seed", 1, "the seed of the random configuration")
	randomOutputs = flag.Int("outputs", 200, "how many outputs the random configuration has")
)

// randomCase is a configuration of random expressions, over awkward text and values that are plain, eventual and untyped.
func randomCase(t *testing.T) testcases.Case {
	dir := filepath.Join(t.TempDir(), "random")
	require.NoError(t, os.CopyFS(dir, pulumi.Files(generate.Configuration(*randomSeed, *randomOutputs))))
	return testcases.Case{Name: "random-expressions", Input: dir, Values: []map[string]any{{}}}
}
