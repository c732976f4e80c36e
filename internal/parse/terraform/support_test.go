package terraform_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/hashicorp/hcl/v2/ext/typeexpr"
	"github.com/stretchr/testify/require"
	ctyjson "github.com/zclconf/go-cty/cty/json"

	"github.com/stackferry/stackferry/internal/parse/terraform"
	"github.com/stackferry/stackferry/ir"
)

// files is a tree of inputs, by path.
type files map[string]string

func (f files) fs() fstest.MapFS {
	fsys := fstest.MapFS{}
	for name, text := range f {
		fsys[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return fsys
}

// parse reads a tree that has no errors, and returns its other diagnostics as lines.
func parse(t *testing.T, f files, opts terraform.Options) (*ir.Program, []string) {
	t.Helper()
	program, diags := terraform.Parse(t.Context(), f.fs(), opts)
	require.False(t, diags.Has(ir.SeverityError), diags.Error())
	return program, lines(diags)
}

// root reads a tree that has no diagnostics at all.
func root(t *testing.T, f files) *ir.Module {
	t.Helper()
	program, diags := parse(t, f, terraform.Options{})
	require.Empty(t, diags)
	return program.Root()
}

func lines(diags ir.Diagnostics) []string {
	var all []string
	for _, d := range diags {
		all = append(all, d.String())
	}
	return all
}

func find[T ir.Declaration](t *testing.T, m *ir.Module, address string) T {
	t.Helper()
	for _, d := range ir.All[T](m) {
		if d.Address() == address {
			return d
		}
	}
	require.FailNow(t, "not declared", address)
	panic("unreachable")
}

func addresses(m *ir.Module) []string {
	var all []string
	for _, d := range m.Declarations {
		all = append(all, d.Address())
	}
	return all
}

func showAll(exprs ...ir.Expr) string {
	var all []string
	for _, e := range exprs {
		if e != nil {
			all = append(all, show(e))
		}
	}
	return strings.Join(all, ", ")
}

// show writes an expression so that its nodes can be told apart.
func show(e ir.Expr) string {
	switch e := e.(type) {
	case *ir.Literal:
		text, _ := ctyjson.SimpleJSONValue{Value: e.Value}.MarshalJSON()
		return strings.NewReplacer(`\u003e`, ">", `\u003c`, "<").Replace(string(text))
	case *ir.Template:
		return "text(" + showAll(e.Parts...) + ")"
	case *ir.List:
		return "[" + showAll(e.Items...) + "]"
	case *ir.Object:
		return showObject(e)
	case *ir.Ref:
		return "<" + e.Target.Address() + ">"
	case *ir.SymbolRef:
		return "$" + e.Symbol.Name
	case *ir.Context:
		return "@" + string(e.Kind)
	case *ir.Attr:
		return show(e.Of) + "." + e.Name
	case *ir.Index:
		return show(e.Of) + "[" + show(e.Key) + "]"
	case *ir.Splat:
		return "splat(" + showAll(e.Of, e.Each) + ")"
	case *ir.For:
		kind := [...]string{ir.ForList: "list", ir.ForMap: "map", ir.ForGroups: "groups", ir.ForText: "text"}[e.Kind]
		return fmt.Sprintf("for-%s(%s)", kind, showAll(e.Collection, e.Key, e.Value, e.Filter))
	case *ir.Conditional:
		return "if(" + showAll(e.Test, e.Then, e.Else) + ")"
	case *ir.Unary:
		return fmt.Sprintf("(%s%s)", e.Op, show(e.Operand))
	case *ir.Binary:
		return fmt.Sprintf("(%s %s %s)", show(e.Left), e.Op, show(e.Right))
	case *ir.Call:
		name := strings.TrimPrefix(e.Function.Provider+":"+e.Function.Name, ":")
		if e.Spread {
			return name + "(" + showAll(e.Args...) + "...)"
		}
		return name + "(" + showAll(e.Args...) + ")"
	case *ir.TypeLiteral:
		return typeexpr.TypeString(e.Type)
	}
	return "?"
}

func showObject(e *ir.Object) string {
	var items []string
	for _, item := range e.Items {
		switch {
		case item.Key != nil:
			items = append(items, "("+show(item.Key)+") = "+show(item.Value))
		case item.Block:
			items = append(items, item.Name+" "+show(item.Value))
		default:
			items = append(items, item.Name+" = "+show(item.Value))
		}
	}
	return strings.Join(e.Labels, " ") + "{" + strings.Join(items, ", ") + "}"
}
