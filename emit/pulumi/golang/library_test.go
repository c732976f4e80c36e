package golang

import (
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/emit/pulumi/internal/shake"
)

// emptyPackages imports each package with nothing in it, so that only the file's own names are checked.
type emptyPackages []shake.Import

func (imports emptyPackages) Import(path string) (*types.Package, error) {
	imported := types.NewPackage(path, imports[slices.IndexFunc(imports, func(i shake.Import) bool { return i.Module == path })].Name)
	imported.MarkComplete()
	return imported, nil
}

func TestEachHelperComesWithAllThatItUses(t *testing.T) {
	require.NotEmpty(t, library().heads)
	for _, head := range library().heads {
		helperName := shake.Word(strings.TrimPrefix(head, "tf."))
		source, imports := helperSource([]string{helperName})
		formatted, err := format.Source(source)
		require.NoError(t, err, helperName)
		assert.Equal(t, string(formatted), string(source))

		files := token.NewFileSet()
		file, err := parser.ParseFile(files, "tf.go", source, 0)
		require.NoError(t, err)
		config := types.Config{Importer: emptyPackages(imports), Error: func(err error) {
			var problem types.Error
			require.ErrorAs(t, err, &problem)
			missing := strings.HasPrefix(problem.Msg, "undefined: ") && !strings.Contains(problem.Msg, ".")
			assert.False(t, missing || strings.Contains(problem.Msg, "imported and not used"), "%s: %v", helperName, err)
		}}
		_, _ = config.Check("tf", files, []*ast.File{file}, nil) // Error has seen each of them
	}
}
