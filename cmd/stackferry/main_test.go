package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/transpile"
)

type texts = map[string]string

const bucket = "resource \"aws_s3_bucket\" \"logs\" {\n  bucket = \"logs\"\n}\n"

// workIn makes a new folder of the given files the current one. It is home/work, in a home of its own.
func workIn(t *testing.T, files texts) {
	t.Helper()
	home := filepath.Join(t.TempDir(), "home")
	fsys := fstest.MapFS{"work": {Mode: fs.ModeDir}}
	for name, text := range files {
		fsys[filepath.Join("work", name)] = &fstest.MapFile{Data: []byte(text)}
	}
	require.NoError(t, os.CopyFS(home, fsys))
	t.Setenv("HOME", home)
	t.Chdir(filepath.Join(home, "work"))
}

type outcome struct {
	status         status
	stdout, stderr string
}

func execute(stdin string, args ...string) outcome {
	var stdout, stderr strings.Builder
	status := run(args, strings.NewReader(stdin), &stdout, &stderr)
	return outcome{status, stdout.String(), stderr.String()}
}

// expect runs a command line whose words have no spaces, and checks its exit status.
func expect(t *testing.T, want status, line string) outcome {
	t.Helper()
	got := execute("", strings.Fields(line)...)
	require.Equal(t, want, got.status, "stackferry %s\n%s", line, got.stderr)
	return got
}

func textOf(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	require.NoError(t, err)
	return string(data)
}

func TestWrongUsage(t *testing.T) {
	for line, want := range map[string]string{
		"convert":                     "--to is missing: the choices are ",
		"convert --to cobol":          "the choices are ",
		"convert --to hcl --from xml": "the choices are terraform",
		"convert --to hcl --fast":     "unknown flag: --fast",
		"convert --to hcl --force":    "--force needs --out",
		"convert --to hcl --out=":     "--out is empty",
		"convert a b --to hcl":        "at most 1 arg",
		"graph --format png":          "the choices are mermaid, dot, json",
		"covert":                      "Did you mean this?\n\tconvert",
	} {
		got := expect(t, statusUsage, line)
		assert.Contains(t, got.stderr, want)
		assert.Empty(t, got.stdout)
	}
}

func TestHelpAndCompletionOfferEveryTarget(t *testing.T) {
	help, completions := expect(t, statusComplete, "convert --help"), execute("", "__complete", "convert", "--to", "")
	for _, target := range transpile.Targets() {
		assert.Contains(t, help.stdout, string(target))
		assert.Contains(t, strings.Split(completions.stdout, "\n"), string(target))
	}
	assert.Contains(t, expect(t, statusComplete, "completion bash").stdout, "__start_stackferry")
}

func TestVersion(t *testing.T) {
	got := expect(t, statusComplete, "version")
	assert.Regexp(t, `^stackferry \S+\n$`, got.stdout)
	assert.Equal(t, got, expect(t, statusComplete, "--version"))
}

func TestGraph(t *testing.T) {
	workIn(t, texts{"infra/main.tf": bucket, "bad/main.tf": "output \"a\" { value = var.b }\n"})

	assert.Equal(t, "flowchart RL\n  n0[\"aws_s3_bucket.logs\"]\n", expect(t, statusComplete, "graph infra").stdout)
	assert.Contains(t, expect(t, statusComplete, "graph infra --format dot").stdout, `n0 [label="aws_s3_bucket.logs", shape=box];`)
	assert.Contains(t, expect(t, statusComplete, "graph infra --format json").stdout, `"file": "infra/main.tf"`)

	got := expect(t, statusError, "graph bad")
	assert.Contains(t, got.stderr, `1 | output "a" { value = var.b }`)
	assert.Empty(t, got.stdout)
}
