// Package pulumi runs generated programs with their real SDKs, against a stand-in for Pulumi's
// engine that deploys to the make-believe cloud and records all that it is asked.
package pulumi

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/conformance/cloud"
	"github.com/stackferry/stackferry/transpile"
)

// Language is what differs between Pulumi's languages.
type Language interface {
	Target() transpile.Target
	// TempDir returns a new folder, beneath which a project finds the SDKs.
	TempDir(t testing.TB) string
	// Check type-checks projects all at once, and returns the errors of each folder that has any.
	Check(t testing.TB, dirs []string) map[string]error
	// Command returns what runs the program. The config and the rest of [Host.Environment] are added to it.
	Command(t testing.TB, host Host) *exec.Cmd
}

// Project is a generated project on the disk.
type Project struct {
	Language Language
	Dir      string
	// Result may have gaps.
	Result *transpile.Result
	// words picks among the Terraform types that share a Pulumi token.
	words map[string]bool
}

// Convert converts the configuration in fsys and writes the project. An error fails the test.
func Convert(t testing.TB, language Language, fsys fs.FS, opts transpile.Options) *Project {
	t.Helper()
	opts.To = language.Target()
	result, err := transpile.Convert(t.Context(), fsys, opts)
	require.NoError(t, err)
	dir := filepath.Join(language.TempDir(t), "project")
	require.NoError(t, result.Write(dir))
	return &Project{Language: language, Dir: dir, Result: result, words: cloud.Words(cloud.ConfigFiles(t, fsys))}
}

// ConvertDir converts the configuration in a folder.
func ConvertDir(t testing.TB, language Language, dir string) *Project {
	t.Helper()
	return Convert(t, language, os.DirFS(dir), transpile.Options{})
}

// ConvertSource converts the text of a main.tf.
func ConvertSource(t testing.TB, language Language, source string) *Project {
	t.Helper()
	return Convert(t, language, Files(map[string]string{"main.tf": source}), transpile.Options{})
}

// Files returns a file system of the given texts, by path.
func Files(texts map[string]string) fs.FS {
	fsys := fstest.MapFS{}
	for name, text := range texts {
		fsys[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return fsys
}

// Check type-checks projects of one language, and returns the errors of each that has any. Nearly
// all of the time goes to reading the SDKs, so give it many at once.
func Check(t testing.TB, projects ...*Project) map[*Project]error {
	t.Helper()
	require.NotEmpty(t, projects)
	dirs := make([]string, len(projects))
	for i, p := range projects {
		dirs[i] = p.Dir
	}
	byDir, byProject := projects[0].Language.Check(t, dirs), map[*Project]error{}
	for _, p := range projects {
		if err := byDir[p.Dir]; err != nil {
			byProject[p] = err
		}
	}
	return byProject
}
