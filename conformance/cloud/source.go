package cloud

import (
	"io/fs"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// ConfigFiles returns the text of every Terraform file beneath the top of fsys, by name.
func ConfigFiles(t testing.TB, fsys fs.FS) map[string][]byte {
	t.Helper()
	files := map[string][]byte{}
	require.NoError(t, fs.WalkDir(fsys, ".", func(name string, _ fs.DirEntry, err error) error {
		if err == nil && (strings.HasSuffix(name, ".tf") || strings.HasSuffix(name, ".tf.json")) {
			files[name], err = fs.ReadFile(fsys, name)
		}
		return err
	}))
	return files
}

// Words returns the words in a configuration's files. They include every type that it uses, and
// finding them so owes nothing to the parser that is being tested.
func Words(files map[string][]byte) map[string]bool {
	words := map[string]bool{}
	for _, text := range files {
		for _, word := range wordPattern.FindAll(text, -1) {
			words[string(word)] = true
		}
	}
	return words
}

var wordPattern = regexp.MustCompile(`\w+`)
