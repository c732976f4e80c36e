package transpile_test

import (
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/emit"
	"github.com/stackferry/stackferry/internal/testcases"
	"github.com/stackferry/stackferry/transpile"
)

var update = flag.Bool("update", false, "write the golden folders of the tests that run")

func TestGolden(t *testing.T) { checkGolden(t, testcases.All(t)) }

func TestGoldenTemplates(t *testing.T) { checkGolden(t, testcases.Templates(t)) }

func checkGolden(t *testing.T, cases []testcases.Case) {
	t.Helper()
	for _, target := range transpile.Targets() {
		t.Run(string(target), func(t *testing.T) {
			recorded := slices.ContainsFunc(cases, func(c testcases.Case) bool {
				_, err := os.Stat(filepath.Join(c.Dir, string(target)))
				return err == nil
			})
			for _, c := range cases {
				t.Run(c.Name, func(t *testing.T) {
					t.Parallel()
					files := goldenFiles(convertTwice(t, c, target))
					dir := filepath.Join(c.Dir, string(target))
					if *update {
						require.NoError(t, os.RemoveAll(dir))
						require.NoError(t, (&transpile.Result{Files: files}).Write(dir))
					} else if recorded {
						compareGolden(t, dir, files)
					}
				})
			}
		})
	}
}

// convertTwice checks what holds of every conversion: it is repeatable, and its source map points into its files.
func convertTwice(t *testing.T, c testcases.Case, target transpile.Target) *transpile.Result {
	t.Helper()
	opts := transpile.Options{To: target, VarFiles: c.VarFiles, Name: c.Name}
	result, err := transpile.Convert(t.Context(), os.DirFS(c.Input), opts)
	require.NoError(t, err)
	again, err := transpile.Emit(t.Context(), result.Program, opts)
	require.NoError(t, err)
	require.Equal(t, result.Files, again.Files, "the same program gives other files")

	lines := map[string]int{}
	for _, file := range result.Files {
		lines[file.Path] = strings.Count(string(file.Data), "\n")
	}
	require.NotEmpty(t, result.SourceMap)
	for _, m := range result.SourceMap {
		assert.True(t, 1 <= m.FirstLine && m.FirstLine <= m.LastLine && m.LastLine <= lines[m.File], "%+v", m)
		assert.Contains(t, result.Sources, m.Source.File, "%+v", m)
	}
	return result
}

// goldenFiles keeps the program and its settings. Other files are much the same in every case, so the summary only names them.
func goldenFiles(result *transpile.Result) (files []emit.File) {
	var summary strings.Builder
	for _, file := range result.Files {
		isSettings := strings.HasPrefix(file.Path, "Pulumi.") || strings.Contains(path.Base(file.Path), ".tfvars")
		if file.Role == emit.Source || isSettings {
			files = append(files, file)
		} else {
			fmt.Fprintf(&summary, "%s: %s\n", file.Role, file.Path)
		}
	}
	for _, d := range result.Diagnostics {
		fmt.Fprintln(&summary, d)
	}
	for _, step := range result.NextSteps {
		fmt.Fprintln(&summary, "next:", step)
	}
	return append(files, emit.File{Path: "summary.txt", Data: []byte(summary.String())})
}

func compareGolden(t *testing.T, dir string, files []emit.File) {
	t.Helper()
	const advice = "if this is meant, run: go test ./transpile -run %s -update"
	require.DirExists(t, dir, advice, t.Name())
	want := readTree(t, dir)
	var names []string
	for _, file := range files {
		names = append(names, file.Path)
		assert.Equal(t, want[file.Path], string(file.Data), "%s differs; "+advice, file.Path, t.Name())
	}
	maps.DeleteFunc(want, func(name, _ string) bool { return strings.HasSuffix(name, "/") })
	assert.ElementsMatch(t, slices.Collect(maps.Keys(want)), names, advice, t.Name())
}

// readTree returns the text of each file beneath dir. A folder's name ends in a slash, and a link gives its target.
func readTree(t *testing.T, dir string) map[string]string {
	t.Helper()
	fsys, texts := os.DirFS(dir), map[string]string{}
	require.NoError(t, fs.WalkDir(fsys, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".":
		case entry.IsDir():
			texts[name+"/"] = ""
		case entry.Type() == fs.ModeSymlink:
			texts[name], err = fs.ReadLink(fsys, name)
		default:
			var data []byte
			data, err = fs.ReadFile(fsys, name)
			texts[name] = string(data)
		}
		return err
	}))
	return texts
}
