package main

import (
	"bytes"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/transpile"
)

func TestMigratesTheWebService(t *testing.T) {
	var messages strings.Builder
	output := t.TempDir()
	require.NoError(t, migrate(t.Context(), "../../web-service", output, &messages))
	assert.Equal(t, `handed over aws_s3_bucket.uploads
dropped output.uploads_bucket
renamed aws_launch_template.web to aws_launch_template.frontend
renamed aws_autoscaling_group.web to aws_autoscaling_group.frontend
`, messages.String())

	written, err := transpile.Check(t.Context(), os.DirFS(output), transpile.Options{})
	require.NoError(t, err, "every reference still resolves")
	code := string(bytes.Join(slices.Collect(maps.Values(written.Sources)), nil))
	assert.Contains(t, code, "aws_launch_template.frontend.id")
	assert.Contains(t, code, "moved {\n  from = aws_launch_template.web\n  to   = aws_launch_template.frontend\n}")
	assert.Regexp(t, `removed \{\s+from = aws_s3_bucket.uploads\s+lifecycle \{\s+destroy = false`, code)
	assert.NotContains(t, code, `resource "aws_s3_bucket"`)
	assert.FileExists(t, filepath.Join(output, "templates", "boot.sh.tftpl"))
}

func TestKeepsABucketThatIsNeeded(t *testing.T) {
	input, output := t.TempDir(), filepath.Join(t.TempDir(), "out")
	require.NoError(t, os.WriteFile(filepath.Join(input, "main.tf"), []byte(`resource "aws_s3_bucket" "logs" {}
resource "aws_s3_bucket_acl" "logs" { bucket = aws_s3_bucket.logs.id }
`), 0o600))
	require.EqualError(t, migrate(t.Context(), input, output, io.Discard), "main.tf:2: aws_s3_bucket_acl.logs still needs a bucket")
	assert.NoDirExists(t, output)
}
