package azure

import (
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/conformance/cloud"
	"github.com/stackferry/stackferry/internal/azure"
	"github.com/stackferry/stackferry/internal/testcases"
	"github.com/stackferry/stackferry/ir"
	"github.com/stackferry/stackferry/transpile"
)

// settled replaces each expression that only a deployment can evaluate, since two templates may spell it differently.
func settled(value any) any {
	switch value := value.(type) {
	case string:
		if regexp.MustCompile(`(?is)\[.*\b(reference|list\w+)\(.*\]`).MatchString(value) {
			return "known once deployed"
		}
	case []any:
		items := make([]any, len(value))
		for i, item := range value {
			items[i] = settled(item)
		}
		return items
	case cloud.Object:
		members := cloud.Object{}
		for name, member := range value {
			members[name] = settled(member)
		}
		return members
	}
	return value
}

// importsAsOutputs gives the template whose outputs list the ids that a Terraform configuration imports.
func importsAsOutputs(t *testing.T, dir string) string {
	t.Helper()
	program, diagnostics := transpile.Parse(t.Context(), os.DirFS(dir), transpile.Options{})
	require.NotNil(t, program, diagnostics.Error())
	root := program.Root()
	for i, adoption := range ir.All[*ir.Import](root) {
		ids := ir.Expr(&ir.List{Items: []ir.Expr{adoption.ID}})
		if adoption.ForEach != nil {
			value := &ir.Symbol{Name: "value"}
			ids = &ir.For{ValueSymbol: value, Collection: adoption.ForEach, Value: ir.Rewrite(adoption.ID, func(e ir.Expr) ir.Expr {
				if context, ok := e.(*ir.Context); ok && context.Kind == ir.EachValue {
					return &ir.SymbolRef{Symbol: value}
				}
				return nil
			})}
		}
		root.Declarations = append(root.Declarations, &ir.Output{Name: fmt.Sprint("import", i), Value: ids})
	}
	result, err := transpile.Emit(t.Context(), program, transpile.Options{To: transpile.ARM})
	return written(t, result, err)
}

func TestTemplates(t *testing.T) {
	t.Parallel()
	for _, c := range testcases.Templates(t) {
		t.Run(c.Name, func(t *testing.T) {
			t.Parallel()
			direct := convert(t, os.DirFS(c.Input), transpile.Options{To: transpile.ARM})
			terraform := convert(t, os.DirFS(c.Input), transpile.Options{To: transpile.HCL, Adopt: true})
			roundTrip := importsAsOutputs(t, terraform)
			for _, values := range c.Values {
				want := expand(t, c.Input, values)
				got := expand(t, direct, values)
				assert.Equal(t, settled(want.resources), settled(got.resources), "ARM to ARM")
				assert.Equal(t, settled(want.outputs), settled(got.outputs), "ARM to ARM")

				got = expand(t, roundTrip, values)
				assert.Equal(t, settled(want.resources), settled(got.resources), "ARM to HCL to ARM")
				for name, value := range settled(want.outputs).(cloud.Object) {
					if value != "known once deployed" {
						assert.Equal(t, value, settled(got.outputs[name]), "output %s of ARM to HCL to ARM", name)
					}
				}
				assert.ElementsMatch(t, importable(want), imported(got), "imports")
			}
		})
	}
}

// importable leaves out what Azure makes with its parent.
func importable(e expansion) []string {
	return slices.DeleteFunc(slices.Collect(maps.Keys(e.resources)), func(id string) bool {
		provided := id[strings.LastIndex(id, "/providers/")+len("/providers/"):]
		return azure.MadeWithParent(provided[:strings.LastIndex(provided, "/")])
	})
}

func imported(e expansion) (ids []string) {
	for name, value := range e.outputs {
		if list, ok := value.([]any); ok && strings.HasPrefix(name, "import") {
			for _, item := range list {
				id, _, _ := strings.Cut(item.(string), "?api-version=")
				ids = append(ids, id)
			}
		}
	}
	return ids
}
