package main

import (
	"encoding/json"
	"io"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/emit"
	"github.com/stackferry/stackferry/internal/wire"
)

func TestSourceGoesToStandardOutput(t *testing.T) {
	workIn(t, texts{"main.tf": bucket})
	for _, line := range []string{"convert --to hcl", "convert . --to hcl", "convert main.tf --to hcl --from terraform"} {
		assert.Equal(t, outcome{stdout: bucket}, expect(t, statusComplete, line))
	}
}

func TestSeveralSourcesAreNamed(t *testing.T) {
	workIn(t, texts{"main.tf": "module \"m\" {\n  source = \"./m\"\n}\n", "m/main.tf": bucket})
	assert.Contains(t, expect(t, statusComplete, "convert --to hcl").stdout, "}\n\n# File \"m/main.tf\"\n"+bucket)
}

func TestStandardInput(t *testing.T) {
	workIn(t, nil)
	for _, source := range []string{bucket, `{"resource": {"aws_s3_bucket": {"logs": {"bucket": "logs"}}}}`} {
		assert.Equal(t, outcome{stdout: bucket}, execute(source, "convert", "-", "--to", "hcl"))
	}
	assert.Contains(t, execute("locals {\n  a = \n}\n", "convert", "-", "--to", "hcl").stderr, "<stdin>:2:7: error: ")
}

func TestErrorShowsItsLineAndWritesNothing(t *testing.T) {
	workIn(t, texts{".git/HEAD": "", "infra/main.tf": "variable \"region\" {}\n\noutput \"a\" {\n  value = var.regoin\n}\n"})
	t.Chdir("infra")

	got := expect(t, statusError, "convert --to hcl --out out")

	assert.Regexp(t, `^main\.tf:4:11: error: .*regoin.*
   4 \|   value = var\.regoin
     \|           \^{10}
  .*region.*

1 error\. Nothing was written\.
$`, got.stderr)
	assert.Empty(t, got.stdout)
	assert.NoDirExists(t, "out")
}

func TestAbsentFilesAreErrors(t *testing.T) {
	workIn(t, texts{"main.tf": bucket})
	for _, args := range []string{"absent", "--var-file absent", "--schema absent", "--root absent"} {
		assert.Contains(t, expect(t, statusError, "convert --to hcl "+args).stderr, "error: cannot read absent: no such file")
	}
}

func TestOutWritesAProjectAndSaysWhatIsNext(t *testing.T) {
	workIn(t, texts{"infra/main.tf": bucket})

	got := execute("", "convert", "infra", "--to", "hcl", "--out", "it's new")

	assert.Equal(t, outcome{stderr: "Wrote 1 file to it's new.\n\nNext:\n  cd 'it'\\''s new'\n  terraform init\n  terraform plan\n"}, got)
	assert.Equal(t, bucket, textOf(t, "it's new/main.tf"))
}

func TestGapsAreWrittenAndCounted(t *testing.T) {
	workIn(t, texts{"infra/main.tf": calling("example/network/aws")})

	got := expect(t, statusGaps, "convert infra --to pulumi-ts --out out")

	assert.Contains(t, got.stderr, "terraform get")
	assert.Contains(t, got.stderr, "The output has 1 gap to close by hand.")
	assert.FileExists(t, "out/Pulumi.yaml")
	assert.Equal(t, "gaps", decode(t, expect(t, statusGaps, "convert infra --to pulumi-ts --json")).Status)
}

func TestFolderThatIsNotEmptyNeedsForce(t *testing.T) {
	workIn(t, texts{"infra/main.tf": bucket, "out/main.tf": "old", "out/notes.md": "mine"})

	assert.Contains(t, expect(t, statusError, "convert infra --to hcl --out out").stderr, "add --force")
	assert.Equal(t, "old", textOf(t, "out/main.tf"))

	expect(t, statusComplete, "convert infra --to hcl --out out --force")
	assert.Equal(t, bucket, textOf(t, "out/main.tf"))
	assert.Equal(t, "mine", textOf(t, "out/notes.md"))
}

func TestForceNeverReplacesTheInput(t *testing.T) {
	const variable, value = `{"variable": {"a": {}}}`, "a = 1 # mine\n"
	for name, test := range map[string]struct {
		files texts
		args  string
	}{
		"main.tf":          {texts{"main.tf": bucket}, ""},
		"terraform.tfvars": {texts{"a.tf.json": variable, "terraform.tfvars": value}, ""},
		"prod.tfvars":      {texts{"infra/a.tf.json": variable, "prod.tfvars": value}, "infra --var-file prod.tfvars"},
	} {
		t.Run(name, func(t *testing.T) {
			workIn(t, test.files)
			assert.Contains(t, expect(t, statusError, "convert --to hcl --out . --force "+test.args).stderr, "would replace "+name)
			assert.Equal(t, test.files[name], textOf(t, name))
		})
	}
}

func TestVarFilesMayBeAnywhere(t *testing.T) {
	workIn(t, texts{"infra/.git/HEAD": "", "infra/main.tf": `variable "size" {}`, "values/prod.tfvars": "size = 3\n", "values/bad.tfvars": "size = hunter2 !\n"})

	expect(t, statusComplete, "convert infra --to hcl --out out --var-file values/prod.tfvars")
	assert.Equal(t, "size = 3\n", textOf(t, "out/prod.tfvars"))

	got := expect(t, statusError, "convert infra --to hcl --var-file values/bad.tfvars")
	assert.Regexp(t, `^values/bad\.tfvars:1:\d+: error: `, got.stderr)
	assert.NotContains(t, got.stderr, "hunter2")
}

func decode(t *testing.T, got outcome) (result wire.Result) {
	t.Helper()
	require.NoError(t, json.Unmarshal([]byte(got.stdout), &result))
	return result
}

func TestJSON(t *testing.T) {
	workIn(t, texts{"infra/main.tf": bucket})

	result := decode(t, expect(t, statusComplete, "convert infra --to hcl --json"))
	assert.Equal(t, "complete", result.Status)
	assert.Equal(t, []wire.File{{Path: "main.tf", Role: emit.Source, Text: new(bucket)}}, result.Files)
	require.Len(t, result.SourceMap, 1)
	assert.Equal(t, "infra/main.tf", result.SourceMap[0].Source.File)

	result = decode(t, expect(t, statusComplete, "convert infra --to hcl --json --out out"))
	assert.Equal(t, []wire.File{{Path: "main.tf", Role: emit.Source}}, result.Files)

	got := expect(t, statusError, "convert infra --to hcl --json --out out")
	assert.JSONEq(t, `{"status": "error", "files": [], "sourceMap": [], "nextSteps": [], "diagnostics": [{
		"severity": "error",
		"summary": "cannot write out: the folder is not empty",
		"advice": "Name another folder, or add --force to write into this one."
	}]}`, got.stdout)
	assert.Contains(t, got.stderr, "the folder is not empty")
}

func TestJSONHoldsBinaryFiles(t *testing.T) {
	workIn(t, texts{"main.tf": `output "a" { value = filebase64("logo.png") }`, "logo.png": "\x89PNG"})
	result := decode(t, expect(t, statusComplete, "convert --to hcl --json"))
	assert.Contains(t, result.Files, wire.File{Path: "logo.png", Role: emit.Asset, Base64: []byte("\x89PNG")})
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, syscall.ENOSPC }

func TestFailureToPrintIsAnError(t *testing.T) {
	workIn(t, nil)
	assert.Equal(t, statusError, run([]string{"convert", "-", "--to", "hcl"}, strings.NewReader(bucket), fullDisk{}, io.Discard))
}
