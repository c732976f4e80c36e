package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/internal/batch"
	"github.com/stackferry/stackferry/transpile"
)

// estate has two roots that pass different things to one module.
var estate = texts{
	"infra/dev/main.tf":            "module \"app\" {\n  source = \"../modules/app\"\n  name = \"dev\"\n}\n",
	"infra/prod/main.tf":           bucket + "module \"app\" {\n  source = \"../modules/app\"\n  name = aws_s3_bucket.logs.id\n}\n",
	"infra/modules/app/main.tf":    "variable \"name\" {}\n# Work.\nresource \"aws_sqs_queue\" \"jobs\" {\n  name = var.name\n  policy = file(\"${path.module}/p.txt\")\n}\n",
	"infra/modules/app/p.txt":      "{}",
	"infra/modules/app/outputs.tf": "output \"url\" { value = aws_sqs_queue.jobs.id }\n",
}

var troubles = texts{
	"infra/bad/main.tf":   "output \"a\" { value = var.b }\n",
	"infra/gap-1/main.tf": bucket + "module \"net\" { source = \"acme/net/aws\" }\n",
	"infra/gap-2/main.tf": "module \"dns\" { source = \"acme/dns/aws\" }\n",
}

func joined(all ...texts) texts {
	files := texts{}
	for _, some := range all {
		maps.Copy(files, some)
	}
	return files
}

func filesBeneath(t *testing.T, folder string) texts {
	t.Helper()
	files := texts{}
	require.NoError(t, fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			files[name] = textOf(t, filepath.Join(folder, name))
		}
		return err
	}))
	return files
}

func TestRecursiveWritesWhatEachRootGivesAlone(t *testing.T) {
	for name, marker := range map[string]texts{"in a repository": {".git/HEAD": ""}, "outside one": nil} {
		t.Run(name, func(t *testing.T) {
			workIn(t, joined(estate, marker))
			for _, target := range []transpile.Target{transpile.PulumiTypeScript, transpile.HCL} {
				to := string(target)
				for _, root := range []string{"dev", "prod"} {
					expect(t, statusComplete, "convert infra/"+root+" --to "+to+" --out alone/"+to+"/"+root)
				}
				expect(t, statusComplete, "convert infra -r --to "+to+" --out many/"+to)
			}
			assert.Equal(t, filesBeneath(t, "alone"), filesBeneath(t, "many"))
		})
	}
}

func TestRecursiveGoesOnPastABadRoot(t *testing.T) {
	workIn(t, joined(estate, troubles))
	got := expect(t, statusError, "convert infra --recursive --to pulumi-ts --out out")
	assert.Equal(t, `Root         Result    Resources  Gaps  Output
infra/bad    error     -          -
infra/dev    complete  1/1        0     out/dev
infra/gap-1  gaps      1/2        1     out/gap-1
infra/gap-2  gaps      0/1        1     out/gap-2
infra/prod   complete  2/2        0     out/prod

Roots  Times  Commonest gaps                               First at
2      2      the source of module.* has not been fetched  infra/gap-1/main.tf:4

5 roots: 2 complete, 2 with gaps, 1 failed.
Resources with no gap, in the roots that convert: 4 of 6 (66%).
Modules and templates that count as part of the roots that use them: 1.
Wrote 4 projects to out.
`, got.stdout)
	assert.Contains(t, got.stderr, "infra/bad/main.tf:1:22: error: var.b is not declared")
	assert.Contains(t, got.stderr, "module.dns has not been fetched")
	assert.NotContains(t, got.stderr, "\r", "there is no bar without a terminal")
	assert.NoDirExists(t, "out/bad")
	assert.FileExists(t, "out/prod/Pulumi.yaml")

	require.NoError(t, os.RemoveAll("infra/bad"))
	expect(t, statusGaps, "convert infra -r --to pulumi-ts --out out --force")
}

func TestAFaultOfASharedModuleIsPrintedOnce(t *testing.T) {
	workIn(t, joined(estate, texts{"infra/modules/app/broken.tf": "locals {"}))
	got := expect(t, statusError, "convert infra -r --to hcl --out out")
	assert.Equal(t, 1, strings.Count(got.stderr, "broken.tf"))
	assert.Contains(t, got.stdout, "0 complete, 0 with gaps, 2 failed")
	assert.NoDirExists(t, "out")
}

func TestDryRunWritesNothing(t *testing.T) {
	workIn(t, joined(estate, troubles))
	before := filesBeneath(t, ".")

	got := expect(t, statusError, "convert infra -r --to pulumi-ts --dry-run --out out")
	assert.Contains(t, got.stdout, "4 of 6 (66%)")
	assert.Contains(t, got.stdout, "Nothing was written.")
	assert.NotContains(t, got.stderr, "gap:")

	got = expect(t, statusGaps, "convert infra/gap-1/main.tf --to pulumi-ts --dry-run")
	assert.Contains(t, got.stdout, "infra/gap-1/main.tf  gaps    1/2")
	assert.Contains(t, got.stderr, "gap:")

	got = execute(bucket, "convert", "-", "--to", "hcl", "--dry-run")
	assert.Contains(t, got.stdout, "<stdin>  complete  1/1")

	expect(t, statusUsage, "convert infra/dev --to pulumi-ts --dry-run --state terraform.tfstate")

	assert.Equal(t, before, filesBeneath(t, "."))
	assert.NoDirExists(t, "out")
}

// interrupter ends a run at the first thing that it prints.
type interrupter struct {
	strings.Builder
	stop func()
}

func (i *interrupter) Write(text []byte) (int, error) {
	i.stop()
	return i.Builder.Write(text)
}

func TestAnInterruptLeavesOnlyWholeProjects(t *testing.T) {
	files := texts{"infra/bad/main.tf": troubles["infra/bad/main.tf"]}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	for i := range 100 { // more than may be started ahead of the first
		files[fmt.Sprintf("infra/good-%d/main.tf", i)] = bucket
	}
	workIn(t, files)
	require.NoError(t, os.Mkdir("out", 0o777))
	ctx, stop := context.WithCancel(t.Context())
	stdout, stderr, cmd := &strings.Builder{}, &interrupter{stop: stop}, rootCommand()
	cmd.SetArgs(strings.Fields("convert infra -r --to hcl --out out"))
	cmd.SetOut(stdout)
	cmd.SetErr(stderr)

	require.ErrorIs(t, cmd.ExecuteContext(ctx), statusError)
	assert.Contains(t, stderr.String(), "error: interrupted with ")
	written, err := os.ReadDir("out")
	require.NoError(t, err)
	assert.Contains(t, stdout.String(), fmt.Sprintf(": %d complete, 0 with gaps, 1 failed.", len(written)))
	assert.Len(t, filesBeneath(t, "out"), len(written))
}

func TestRecursiveAsJSON(t *testing.T) {
	workIn(t, joined(estate, troubles))
	var run struct {
		Status        string
		Roots         []row
		Totals        batch.Tally
		CommonestGaps []batch.Gap
		Parts         []string
		Diagnostics   []struct{ Summary string }
	}
	require.NoError(t, json.Unmarshal([]byte(expect(t, statusError, "convert infra -r --to pulumi-ts --out out --json").stdout), &run))
	assert.Equal(t, "error", run.Status)
	assert.Equal(t, batch.Tally{Counts: batch.Counts{Resources: 6, Clean: 4, Gaps: 2, Errors: 1}, Roots: 5, Complete: 2, WithGaps: 2, Failed: 1}, run.Totals)
	require.Len(t, run.Roots, 5)
	assert.Equal(t, "infra/bad/main.tf", run.Roots[0].Diagnostics[0].Range.File)
	assert.Equal(t, "out/dev", run.Roots[1].Out)
	assert.Len(t, filesBeneath(t, "out/dev"), run.Roots[1].Files)
	assert.Equal(t, 2, run.CommonestGaps[0].Roots)
	assert.Equal(t, []string{"infra/modules/app"}, run.Parts)

	require.NoError(t, json.Unmarshal([]byte(expect(t, statusError, "convert infra -r --to pulumi-ts --out out --json").stdout), &run))
	assert.Empty(t, run.Roots)
	assert.Equal(t, "cannot write out: the folder is not empty", run.Diagnostics[0].Summary)
}

func TestRecursiveSharesTheSchema(t *testing.T) {
	const widget = "resource \"acme_widget\" \"w\" { size = 1 }\n"
	workIn(t, texts{"infra/a/main.tf": widget, "infra/b/main.tf": widget, "schema.json": `{"format_version": "1.0", "provider_schemas": {
		"registry.terraform.io/hashicorp/acme": {"resource_schemas": {"acme_widget": {"block": {"attributes": {"size": {"type": "number", "optional": true}}}}}}}}`})
	expect(t, statusGaps, "convert infra -r --to pulumi-ts --dry-run")
	expect(t, statusComplete, "convert infra -r --to pulumi-ts --dry-run --schema schema.json")
	assert.Contains(t, expect(t, statusError, "convert infra -r --to pulumi-ts --dry-run --schema infra/a/main.tf").stderr, "schema cannot be read")
}

func TestRecursiveRefusals(t *testing.T) {
	workIn(t, joined(estate, texts{"empty/README.md": ""}))
	before := filesBeneath(t, ".")
	for flags, want := range map[string]string{
		"infra":                          "needs --out or --dry-run",
		"infra --out out --state x":      "--state belongs to one",
		"- --out out":                    "not standard input",
		"infra --out out --var-file x.y": "--var-file belongs to one root",
	} {
		assert.Contains(t, expect(t, statusUsage, "convert -r --to hcl "+flags).stderr, want)
	}
	for flags, want := range map[string]string{
		"missing --out out":                 "cannot read missing",
		"empty --out out":                   "there is no root module, stack or template beneath empty",
		"infra/dev/main.tf --out out":       "is a file",
		"infra --out empty":                 "add --force",
		"infra --out empty/README.md":       "cannot write empty/README.md",
		"infra --out . --force":             "--out . holds the input",
		"infra --out infra/modules --force": "holds infra/modules/app, which is part of the input",
	} {
		assert.Contains(t, expect(t, statusError, "convert -r --to hcl "+flags).stderr, want)
	}
	assert.Equal(t, before, filesBeneath(t, "."))
}

func TestRecursiveDoesNotConvertItsOwnOutput(t *testing.T) {
	workIn(t, estate)
	first := expect(t, statusComplete, "convert -r --to hcl --out out")
	assert.Equal(t, first, expect(t, statusComplete, "convert -r --to hcl --out out --force"))
}

func TestRecursiveFollowsNoLinkOutOfTheOutput(t *testing.T) {
	workIn(t, texts{"infra/a/main.tf": bucket, "infra/b/c/main.tf": bucket, "infra/d/main.tf": bucket, "elsewhere/kept": "", "out/kept": ""})
	require.NoError(t, os.Symlink("../elsewhere", "out/a"))
	require.NoError(t, os.Symlink("../elsewhere", "out/b"))
	got := expect(t, statusError, "convert infra -r --to hcl --out out --force")
	assert.Contains(t, got.stdout, "1 complete, 0 with gaps, 2 failed")
	entries, err := os.ReadDir("elsewhere")
	require.NoError(t, err)
	assert.Len(t, entries, 1)
}
