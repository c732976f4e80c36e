package transpile_test

import (
	"flag"
	"io/fs"
	"os"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/transpile"
)

var benchmarkInput = flag.String("input", "../examples/web-service", "the `folder` of Terraform files to benchmark on")

// BenchmarkConvert takes turns at a whole conversion and at parsing the same files alone, and reports the ratio.
func BenchmarkConvert(b *testing.B) {
	fsys := inMemory(b, os.DirFS(*benchmarkInput))
	for _, target := range transpile.Targets() {
		b.Run(string(target), func(b *testing.B) {
			var converting, parsing time.Duration
			for b.Loop() {
				start := time.Now()
				result, err := transpile.Convert(b.Context(), fsys, transpile.Options{To: target})
				converting += time.Since(start)
				require.NoError(b, err)

				start = time.Now()
				for name := range result.Sources {
					if strings.HasSuffix(name, ".tf") {
						_, diagnostics := hclsyntax.ParseConfig(fsys[name].Data, name, hcl.InitialPos)
						require.False(b, diagnostics.HasErrors())
					}
				}
				parsing += time.Since(start)
			}
			b.ReportMetric(float64(converting.Nanoseconds())/float64(b.N), "ns/op")
			b.ReportMetric(converting.Seconds()/parsing.Seconds(), "x-parsing")
		})
	}
}

func inMemory(b *testing.B, fsys fs.FS) fstest.MapFS {
	b.Helper()
	copied := fstest.MapFS{}
	require.NoError(b, fs.WalkDir(fsys, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			copied[name] = &fstest.MapFile{}
			copied[name].Data, err = fs.ReadFile(fsys, name)
		}
		return err
	}))
	return copied
}
