package webassembly_test

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/conformance/tools"
	"github.com/stackferry/stackferry/ir"
	"github.com/stackferry/stackferry/transpile"
	"github.com/stackferry/stackferry/wasm"
)

const bucket = "resource \"aws_s3_bucket\" \"logs\" {\n  bucket = \"logs\"\n}\n"

var toHCL = transpile.Options{To: transpile.HCL}

func only(text string) fs.FS { return fstest.MapFS{"main.tf": {Data: []byte(text)}} }

// longList is small as text, and large once it is parsed.
func longList(items int) fs.FS {
	return only(fmt.Sprintf("locals {\n  all = [%s]\n}\n", strings.Repeat("1,", items)))
}

func requireWorking(t *testing.T, converter *wasm.Converter) {
	t.Helper()
	result, err := converter.Convert(t.Context(), only(bucket), toHCL)
	require.NoError(t, err)
	require.Equal(t, bucket, string(result.Files[0].Data))
}

func TestMemoryCap(t *testing.T) {
	converter := newConverter(t, wasm.Config{MaxMemory: 64 << 20, MaxConcurrent: 1})
	result, err := converter.Convert(t.Context(), longList(300_000), toHCL)
	require.ErrorIs(t, err, wasm.ErrTooLarge)
	assert.Equal(t, ir.Diagnostics{{
		Severity: ir.SeverityError,
		Summary:  "the input is too large for the sandbox: it needs more than 64 MiB of memory",
	}}, result.Diagnostics)
	requireWorking(t, converter)
}

func TestSandbox(t *testing.T) {
	converter := newConverter(t, wasm.Config{MaxConcurrent: 1})

	t.Run("stops with its context", func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
		defer cancel()
		result, err := converter.Convert(ctx, longList(300_000), toHCL)
		require.ErrorIs(t, err, context.DeadlineExceeded)
		assert.False(t, result.Complete())
		requireWorking(t, converter)
	})

	t.Run("follows a link within the input", func(t *testing.T) {
		dir := folderOf(t, map[string]string{"shared.txt": bucket})
		require.NoError(t, os.Symlink("shared.txt", filepath.Join(dir, "main.tf")))
		result, err := converter.Convert(t.Context(), os.DirFS(dir), toHCL)
		require.NoError(t, err)
		assert.Equal(t, bucket, string(result.Files[0].Data))
	})

	t.Run("does not follow a link out of the input", func(t *testing.T) {
		outside, dir := filepath.Join(folderOf(t, map[string]string{"private.tf": bucket}), "private.tf"), t.TempDir()
		relative, err := filepath.Rel(dir, outside)
		require.NoError(t, err)
		for i, target := range []string{outside, relative} {
			name := fmt.Sprintf("link%d.tf", i)
			require.NoError(t, os.Symlink(target, filepath.Join(dir, name)))
			result, err := converter.Convert(t.Context(), os.DirFS(dir), toHCL)
			require.ErrorContains(t, err, name)
			assert.Empty(t, result.Files)
		}
	})

	t.Run("refuses deep nesting with a diagnostic", func(t *testing.T) {
		_, err := converter.Convert(t.Context(), only("locals {\n  a = "+strings.Repeat("[", 50_000)), toHCL)
		require.ErrorAs(t, err, &ir.Diagnostics{})
	})
}

func BenchmarkConvert(b *testing.B) {
	converter := newConverter(b, wasm.Config{})
	fsys := os.DirFS(tools.Repository("examples", "web-service"))
	for _, host := range []struct {
		name    string
		convert func(context.Context, fs.FS, transpile.Options) (*transpile.Result, error)
	}{{"native", transpile.Convert}, {"wazero", converter.Convert}} {
		b.Run(host.name, func(b *testing.B) {
			for b.Loop() {
				_, err := host.convert(b.Context(), fsys, transpile.Options{To: transpile.PulumiTypeScript})
				require.NoError(b, err)
			}
		})
	}
}
