package hcl_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	hcl2 "github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/hashicorp/hcl/v2/hclwrite"
	hcljson "github.com/hashicorp/hcl/v2/json"
	"github.com/stretchr/testify/require"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function"
	"github.com/zclconf/go-cty/cty/function/stdlib"

	"github.com/stackferry/stackferry/emit/hcl"
	"github.com/stackferry/stackferry/ir"
)

const rounds = 2000

// The expected value comes from a syntax tree that is built straight from the IR, with no text in between.
func TestPrintedExpressionsKeepTheirValue(t *testing.T) {
	valid := 0
	for seed := range uint64(rounds) {
		g := &generator{Rand: rand.New(rand.NewPCG(seed, 1))}
		e := g.any(1 + g.IntN(4))
		want, wantDiags := newReference().tree(e).Value(evalContext)
		if !wantDiags.HasErrors() {
			valid++
		}
		for _, json := range []bool{false, true} {
			source := printLocal(t, e, json)
			got, diags := readLocal(t, source, json).Value(evalContext)
			require.Equal(t, wantDiags.HasErrors(), diags.HasErrors(), "seed %d: %v %v\n%s", seed, wantDiags, diags, source)
			if !diags.HasErrors() {
				require.True(t, want.RawEquals(got), "seed %d:\nwant %#v\ngot  %#v\n%s", seed, want, got, source)
			}
			if !json {
				require.Equal(t, string(hclwrite.Format(source)), string(source), "seed %d", seed)
			}
		}
	}
	require.Greater(t, valid, rounds*8/10, "too few of the expressions have a value")
}

func printLocal(t *testing.T, e ir.Expr, json bool) []byte {
	t.Helper()
	module := &ir.Module{Dir: ".", Declarations: []ir.Declaration{
		&ir.Local{Name: "before", Value: literal(cty.True), Node: ir.Node{Comments: &ir.Comments{Beside: "first"}}},
		&ir.Local{Name: "x", Value: e, Node: ir.Node{Comments: &ir.Comments{Beside: "second"}}},
		&ir.Local{Name: "long_name_after", Value: literal(cty.True)},
	}}
	output, err := hcl.Emit(t.Context(), &ir.Program{Modules: []*ir.Module{module}}, hcl.Options{JSON: json})
	require.NoError(t, err)
	return output.Files[0].Data
}

func readLocal(t *testing.T, source []byte, json bool) hcl2.Expression {
	t.Helper()
	file, diags := hclsyntax.ParseConfig(source, "main.tf", hcl2.InitialPos)
	if json {
		file, diags = hcljson.Parse(source, "main.tf.json")
	}
	require.Empty(t, diags, "%s", source)
	content, diags := file.Body.Content(&hcl2.BodySchema{Blocks: []hcl2.BlockHeaderSchema{{Type: "locals"}}})
	require.Empty(t, diags, "%s", source)
	locals, diags := content.Blocks[0].Body.JustAttributes()
	require.Empty(t, diags, "%s", source)
	require.Len(t, locals, 3, "%s", source)
	return locals["x"].Expr
}

var evalContext = &hcl2.EvalContext{
	Variables: map[string]cty.Value{
		"var": cty.ObjectVal(map[string]cty.Value{
			"text": cty.StringVal(" a \"b\"\n"), "number": cty.NumberIntVal(7), "flag": cty.True,
		}),
		"each": cty.ObjectVal(map[string]cty.Value{"key": cty.StringVal("key")}),
	},
	Functions: map[string]function.Function{
		"chomp": stdlib.ChompFunc, "jsonencode": stdlib.JSONEncodeFunc, "concat": stdlib.ConcatFunc,
		"max": stdlib.MaxFunc, "upper": stdlib.UpperFunc, "join": stdlib.JoinFunc,
	},
}

func literal(value cty.Value) ir.Expr { return &ir.Literal{Value: value} }

func apply(name string, args ...ir.Expr) *ir.Call {
	return &ir.Call{Function: ir.LookupFunction(name), Args: args}
}

// generator makes expressions that mostly have a value. Its symbols all stand for text.
type generator struct {
	*rand.Rand
	symbols []*ir.Symbol
}

func pick[T any](g *generator, choices ...T) T { return choices[g.IntN(len(choices))] }

func (g *generator) several(depth int, build func(int) ir.Expr) (items []ir.Expr) {
	for range g.IntN(5) {
		items = append(items, build(depth))
	}
	return items
}

func (g *generator) any(depth int) ir.Expr {
	return pick(g, g.text, g.text, g.text, g.number, g.boolean, g.list, g.object)(depth)
}

func (g *generator) chars() string {
	if g.IntN(20) == 0 {
		return pick(g, `{"a":[1,null],"b":"${x}"}`, `{"b":1,"a":2}`, `[{"a":"<"}]`, `{"a":1.0}`, `{"a":1,"a":1}`, `{"a":1e3}`)
	}
	var s strings.Builder
	for range g.IntN(9) {
		if g.IntN(25) == 0 {
			s.WriteString(pick(g, "\r", "\r\n", "\x00", "\ufeff", "\u0301", "\u00a0", "\u2028", "👩‍👧", "\U000e0001", "\ufffc"))
			continue
		}
		s.WriteString(pick(g, "\n", "\n", "\n", " ", "  ", "\t", "a", "word", "é", "$", "%", "{", "}", "${", "%{", "~", `"`, `\`, "EOT", "#"))
	}
	return s.String()
}

func (g *generator) name() string {
	return pick(g, "a", "b", "x", "for", "in", "if", "null", "true", "var", "each", "a-b", "é", "1", "a.b", "//", "", g.chars())
}

// either wraps what build gives in the forms that have any type.
func (g *generator) either(depth int, build func(int) ir.Expr) ir.Expr {
	switch name := g.name(); g.IntN(3) {
	case 0:
		return &ir.Attr{Of: &ir.Object{Items: []*ir.Item{{Name: name, Value: build(depth)}}}, Name: name}
	case 1:
		return &ir.Index{Of: &ir.List{Items: []ir.Expr{g.any(depth), build(depth)}}, Key: literal(cty.NumberIntVal(1))}
	}
	return &ir.Conditional{Test: g.boolean(depth), Then: build(depth), Else: build(depth)}
}

func (g *generator) text(depth int) ir.Expr {
	if depth--; depth < 0 {
		leaves := []ir.Expr{&ir.Ref{Target: &ir.Input{Name: "text"}}, &ir.Context{Kind: ir.EachKey}}
		for _, symbol := range g.symbols {
			leaves = append(leaves, &ir.SymbolRef{Symbol: symbol})
		}
		return pick(g, literal(cty.StringVal(g.chars())), pick(g, leaves...))
	}
	switch g.IntN(8) {
	case 0:
		return literal(cty.StringVal(g.chars() + g.chars()))
	case 1, 2:
		return g.either(depth, g.text)
	case 3:
		return apply("upper", g.text(depth))
	case 4:
		return g.loop(depth, ir.ForText, g.text)
	}
	return &ir.Template{Parts: g.several(depth, func(depth int) ir.Expr { return pick(g, g.text, g.text, g.text, g.number)(g.IntN(depth + 1)) })}
}

func (g *generator) number(depth int) ir.Expr {
	if depth--; depth < 0 {
		digits := pick(g, "1", "2", "-3", "0.1", "-2.5", "1e60", "1e-60", "12345678901234567890123")
		return pick[ir.Expr](g, literal(cty.MustParseNumberVal(digits)), &ir.Ref{Target: &ir.Input{Name: "number"}})
	}
	switch g.IntN(6) {
	case 0:
		return g.either(depth, g.number)
	case 1:
		return &ir.Unary{Op: ir.Subtract, Operand: g.number(depth)}
	case 2:
		spread := apply("max", g.number(depth), &ir.List{Items: g.several(depth, g.number)})
		spread.Spread = true
		return spread
	}
	return &ir.Binary{Op: pick(g, ir.Add, ir.Subtract, ir.Multiply, ir.Divide, ir.Modulo), Left: g.number(depth), Right: g.number(g.IntN(depth + 1))}
}

func (g *generator) boolean(depth int) ir.Expr {
	if depth--; depth < 0 {
		return pick[ir.Expr](g, literal(cty.False), &ir.Ref{Target: &ir.Input{Name: "flag"}})
	}
	switch g.IntN(5) {
	case 0:
		return g.either(depth, g.boolean)
	case 1:
		return &ir.Unary{Op: ir.Not, Operand: g.boolean(depth)}
	case 2:
		return &ir.Binary{Op: pick(g, ir.Less, ir.LessOrEqual, ir.Greater, ir.GreaterOrEqual), Left: g.number(depth), Right: g.number(depth)}
	}
	return &ir.Binary{Op: pick(g, ir.And, ir.Or, ir.Equal, ir.NotEqual), Left: g.boolean(depth), Right: g.boolean(depth)}
}

func (g *generator) texts(depth int) ir.Expr {
	if depth--; depth < 0 {
		return &ir.List{Items: g.several(0, g.text)}
	}
	switch g.IntN(5) {
	case 0:
		return g.either(depth, g.texts)
	case 1:
		return apply("concat", g.texts(depth), g.texts(depth))
	case 2:
		return g.loop(depth, ir.ForList, g.text)
	}
	return &ir.List{Items: g.several(depth, g.text)}
}

func (g *generator) list(depth int) ir.Expr {
	switch depth = max(depth-1, 0); g.IntN(4) {
	case 0:
		return g.loop(depth, ir.ForList, g.any)
	case 1:
		return g.splat(depth)
	case 2:
		return &ir.List{Items: []ir.Expr{literal(cty.NullVal(cty.DynamicPseudoType)), g.texts(depth)}}
	}
	return &ir.List{Items: g.several(depth, func(depth int) ir.Expr { return pick(g, g.text, g.number, g.object)(depth) })}
}

// splat reads from a list of objects that hold lists of objects, with an index within the splats or after them.
func (g *generator) splat(depth int) ir.Expr {
	name := g.name()
	holding := func(e ir.Expr) ir.Expr {
		object := &ir.Object{Items: []*ir.Item{{Name: name, Value: e}}}
		return &ir.List{Items: []ir.Expr{object, object}}
	}
	over := func(of ir.Expr, then func(ir.Expr) ir.Expr) ir.Expr {
		element := &ir.Symbol{}
		return &ir.Splat{Of: of, Element: element, Each: then(&ir.Attr{Of: &ir.SymbolRef{Symbol: element}, Name: name})}
	}
	maybeFirst := func(e ir.Expr) ir.Expr { return pick[ir.Expr](g, e, &ir.Index{Of: e, Key: literal(cty.Zero)}) }
	return maybeFirst(over(holding(holding(holding(g.text(depth)))), func(inner ir.Expr) ir.Expr {
		return maybeFirst(pick(g, inner, over(inner, maybeFirst)))
	}))
}

func (g *generator) object(depth int) ir.Expr {
	object := &ir.Object{}
	if depth--; depth < 0 {
		return object
	}
	if g.IntN(3) == 0 {
		return g.loop(depth, pick(g, ir.ForMap, ir.ForGroups), g.any)
	}
	for _, value := range g.several(depth, g.any) {
		item := &ir.Item{Name: g.name(), Value: value}
		switch g.IntN(6) {
		case 0:
			item.Key = g.text(depth)
		case 1:
			item.Comments = &ir.Comments{Above: []string{g.chars()}, Beside: g.chars()}
		}
		object.Items = append(object.Items, item)
	}
	return object
}

func (g *generator) loop(depth int, kind ir.ForKind, value func(int) ir.Expr) ir.Expr {
	loop := &ir.For{Kind: kind, Collection: g.texts(depth), ValueSymbol: &ir.Symbol{Name: g.name()}}
	outer := g.symbols
	g.symbols = append(g.symbols, loop.ValueSymbol)
	if g.IntN(2) == 0 {
		loop.KeySymbol = &ir.Symbol{Name: g.name()}
		g.symbols = append(g.symbols, loop.KeySymbol)
	}
	if kind == ir.ForMap || kind == ir.ForGroups {
		loop.Key = g.text(0)
	}
	if g.IntN(3) == 0 {
		loop.Filter = g.boolean(depth)
	}
	loop.Value = value(depth)
	g.symbols = outer
	return loop
}
