package assets

import (
	"iter"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"

	"github.com/stackferry/stackferry/ir"
)

// Two control characters travel through string functions, to say what is known about a text.
const (
	// wildcard stands for text that is not known. In a collection's key it marks an element that may have any key.
	wildcard = "\x00"
	// anchor leads a path that was made from path.module, path.root or path.cwd.
	anchor = "\x01"
)

const (
	guessBudget = 8 * ir.FoldBudget
	maxGuesses  = 4096
	// maxChain is how deep the search follows references, which keeps it within the stack.
	maxChain = 50_000
	// maxCombinations is how many mixes of its operands' guesses an expression gets. Past it each is tried once.
	maxCombinations = 256
)

// guesses are the values that an expression may have. An unknown one stands for all that are not listed.
type guesses []cty.Value

func anything() guesses { return guesses{cty.DynamicVal} }

// guesser finds the values that expressions may have in any deployment.
type guesser struct {
	collector *collector
	evaluator ir.Evaluator
	// exhaustedAt is where the evaluator's budget ran out.
	exhaustedAt *ir.Range
	depth       int

	owners   map[ir.Declaration]*ir.Module
	given    map[*ir.Input][]definition
	symbols  map[*ir.Symbol]func() guesses
	mentions map[ir.Declaration]bool
	known    map[any]guesses // by declaration, symbol or for_each expression
}

func newGuesser(c *collector) *guesser {
	return &guesser{
		collector: c, evaluator: ir.Evaluator{Budget: guessBudget},
		symbols: map[*ir.Symbol]func() guesses{}, mentions: map[ir.Declaration]bool{}, known: map[any]guesses{},
	}
}

// forget drops what is known, after expressions have changed.
func (g *guesser) forget() { clear(g.known) }

// once computes the guesses for a key the first time. A cycle gives anything.
func (g *guesser) once(key any, compute func() guesses) guesses {
	if _, ok := g.known[key]; !ok {
		g.known[key] = anything()
		g.known[key] = compute()
	}
	return g.known[key]
}

func (g *guesser) declaration(d ir.Declaration) guesses {
	return g.once(d, func() guesses {
		var all guesses
		for _, definition := range g.definitions(d) {
			all = append(all, g.guess(definition.value, definition.site)...)
		}
		if input, ok := d.(*ir.Input); ok {
			return g.input(input, all)
		}
		if all == nil {
			return anything()
		}
		return all
	})
}

func (g *guesser) input(input *ir.Input, all guesses) guesses {
	if g.owners[input] == g.collector.program.Root() {
		for _, set := range g.collector.program.Values {
			for _, given := range set.Values {
				if given.Input == input && !input.Sensitive {
					all = append(all, given.Value)
				}
			}
		}
		all = append(all, cty.DynamicVal)
	}
	for i, value := range all {
		if input.TypeDefaults == nil {
			break
		}
		// Evaluating the value charges for its size, which converting it takes too.
		if _, err := g.evaluate(&ir.Literal{Value: value}, nil); err == nil {
			if converted, err := input.Convert(value); err == nil {
				all[i] = converted
			}
		}
	}
	return distinct(all)
}

func (g *guesser) declareLoop(loop *ir.For, at site) {
	g.symbols[loop.KeySymbol] = func() guesses { return keysOf(g.guess(loop.Collection, at)) }
	g.symbols[loop.ValueSymbol] = func() guesses { return elementsOf(g.guess(loop.Collection, at)) }
}

// within runs one step of a search at e, unless a limit has been passed.
func (g *guesser) within(e ir.Expr, step func()) {
	if g.depth++; g.depth > maxChain {
		g.evaluator.Budget = -1
	}
	if g.evaluator.Budget >= 0 && g.collector.ctx.Err() == nil {
		step()
	}
	if g.depth--; g.evaluator.Budget < 0 && g.exhaustedAt == nil {
		g.exhaustedAt = new(e.Where())
	}
}

func (g *guesser) guess(e ir.Expr, at site) guesses {
	all := anything()
	g.within(e, func() {
		all = distinct(g.guessNode(e, at))
		g.evaluator.Budget -= len(all)
	})
	return all
}

func (g *guesser) guessEach(at site, exprs ...ir.Expr) []guesses {
	each := make([]guesses, len(exprs))
	for i, e := range exprs {
		each[i] = g.guess(e, at)
	}
	return each
}

func (g *guesser) guessNode(e ir.Expr, at site) guesses {
	switch e := e.(type) {
	case *ir.Literal:
		return guesses{e.Value}
	case *ir.Ref:
		return g.declaration(e.Target)
	case *ir.SymbolRef:
		if source := g.symbols[e.Symbol]; source != nil {
			return g.once(e.Symbol, source)
		}
	case *ir.Context:
		return g.context(e.Kind, at)
	case *ir.Conditional:
		return slices.Concat(g.guessEach(at, e.Then, e.Else)...)
	case *ir.Template:
		return g.computed(e, e.Parts, at, true)
	case *ir.List:
		return g.each(zip(g.guessEach(at, e.Items...)), cty.TupleVal)
	case *ir.Object:
		return g.object(e, at)
	case *ir.Attr:
		return g.attribute(e, at)
	case *ir.Index:
		return g.pick(g.guess(e.Of, at), g.guess(e.Key, at))
	case *ir.Splat:
		g.symbols[e.Element] = func() guesses { return elementsOf(g.guess(e.Of, at)) }
		return guesses{bag(g.guess(e.Each, at))}
	case *ir.For:
		if e.Kind == ir.ForList || e.Kind == ir.ForMap {
			return guesses{bag(g.guess(e.Value, at))}
		}
	case *ir.Call:
		return g.call(e, at)
	}
	return anything()
}

func (g *guesser) context(kind ir.ContextKind, at site) guesses {
	switch kind {
	case ir.ModulePath:
		return guesses{cty.StringVal(anchor + at.module.Dir)}
	case ir.RootPath, ir.WorkingDir:
		return guesses{cty.StringVal(anchor + ".")}
	case ir.EachKey, ir.EachValue:
		if at.forEach == nil {
			break
		}
		collections := g.once(at.forEach, func() guesses { return g.guess(at.forEach, site{module: at.module}) })
		if kind == ir.EachKey {
			return keysOf(collections)
		}
		return elementsOf(collections)
	default:
	}
	return anything()
}

func (g *guesser) attribute(e *ir.Attr, at site) guesses {
	of := e.Of
	if instance, ok := of.(*ir.Index); ok {
		of = instance.Of
	}
	if ref, ok := of.(*ir.Ref); ok {
		if call, ok := ref.Target.(*ir.ModuleCall); ok && call.Module != nil {
			for _, output := range ir.All[*ir.Output](call.Module) {
				if output.Name == e.Name {
					return g.declaration(output)
				}
			}
		}
	}
	return g.pick(g.guess(e.Of, at), guesses{cty.StringVal(e.Name)})
}

func (g *guesser) object(e *ir.Object, at site) guesses {
	var operands []guesses // keys and values by turns
	for _, item := range e.Items {
		keys := guesses{cty.StringVal(item.Name)}
		if item.Key != nil {
			keys = g.guess(item.Key, at)
		}
		operands = append(operands, keys, g.guess(item.Value, at))
	}
	return g.each(zip(operands), func(row []cty.Value) cty.Value {
		attributes, unnamed := map[string]cty.Value{}, 0
		for pair := range slices.Chunk(row, 2) {
			name, _ := asText(pair[0])
			if strings.Contains(name, wildcard) {
				name = anyKey(unnamed)
				unnamed++
			}
			attributes[name] = pair[1]
		}
		return cty.ObjectVal(attributes)
	})
}

// each makes a guess of each row, for as long as the budget lasts.
func (g *guesser) each(rows iter.Seq[[]cty.Value], build func([]cty.Value) cty.Value) guesses {
	var all guesses
	for row := range rows {
		if g.evaluator.Budget -= len(row); g.evaluator.Budget < 0 {
			return anything()
		}
		all = append(all, build(row))
	}
	return all
}

// evaluate computes e with the given values for some of its nodes.
func (g *guesser) evaluate(e ir.Expr, bound map[ir.Expr]cty.Value) (cty.Value, error) {
	g.evaluator.Bind = func(e ir.Expr) (cty.Value, bool) {
		value, ok := bound[e]
		return value, ok
	}
	return g.evaluator.Value(e)
}

// computed evaluates e for mixes of its operands' guesses. Where the operands are text, an unknown one is a wildcard.
func (g *guesser) computed(e ir.Expr, operands []ir.Expr, at site, areText bool) guesses {
	return g.each(mixes(g.guessEach(at, operands...)), func(row []cty.Value) cty.Value {
		bound := make(map[ir.Expr]cty.Value, len(row))
		for i, value := range row {
			if areText {
				value = withWildcards(value)
			}
			bound[operands[i]] = value
		}
		value, err := g.evaluate(e, bound)
		switch {
		case err == nil:
			return value
		case areText && slices.ContainsFunc(row, cty.Value.IsNull):
			return cty.NullVal(cty.String) // it fails, so it names no file
		}
		return cty.DynamicVal
	})
}

// withWildcards replaces an unknown value, or the unknown elements of a tuple.
func withWildcards(value cty.Value) cty.Value {
	if !value.IsKnown() {
		return cty.StringVal(wildcard)
	}
	if value.IsNull() || !value.Type().IsTupleType() {
		return value
	}
	elements := value.AsValueSlice()
	for i, element := range elements {
		if !element.IsKnown() {
			elements[i] = cty.StringVal(wildcard)
		}
	}
	return cty.TupleVal(elements)
}

func (g *guesser) call(e *ir.Call, at site) guesses {
	if e.Function.Provider != "" || e.Spread && e.Function.Name != "merge" {
		return anything()
	}
	switch e.Function.Name {
	case "try", "coalesce", "coalescelist", "abspath", "pathexpand", "sensitive", "nonsensitive", "tostring", "tolist", "tomap":
		return slices.Concat(g.guessEach(at, e.Args...)...)
	case "lookup":
		args := g.guessEach(at, e.Args...)
		return slices.Concat(g.pick(args[0], args[1]), slices.Concat(args[2:]...))
	case "element", "one":
		return elementsOf(g.guess(e.Args[0], at))
	case "toset", "concat", "merge", "values", "distinct", "compact", "sort", "setunion", "flatten", "slice", "reverse":
		return g.collection(e, at)
	case "format", "join", "replace", "trimprefix", "trimsuffix", "lower", "upper":
		return g.computed(e, e.Args, at, true)
	case "file":
		return g.collector.contents(g.guess(e.Args[0], at))
	case "fileset":
		return g.each(mixes(g.guessEach(at, e.Args...)), func(row []cty.Value) cty.Value { return g.collector.fileset(row[0], row[1]) })
	}
	return g.computed(e, e.Args, at, false)
}

// collection guesses at a function whose result has elements of its arguments.
func (g *guesser) collection(e *ir.Call, at site) guesses {
	return g.each(zip(g.guessEach(at, e.Args...)), func(row []cty.Value) cty.Value {
		bound := make(map[ir.Expr]cty.Value, len(row))
		for i, value := range row {
			bound[e.Args[i]] = value
		}
		if value, err := g.evaluate(e, bound); err == nil && !slices.ContainsFunc(row, isBag) {
			return value
		}
		elements := elementsOf(row)
		if e.Spread || e.Function.Name == "flatten" {
			elements = append(elements, elementsOf(elements)...)
		}
		return bag(elements)
	})
}

// asText gives a guess as a pattern. It reports false for one that is not text: a null or a collection.
func asText(value cty.Value) (string, bool) {
	if !value.IsKnown() {
		return wildcard, true
	}
	if value.IsNull() || !value.Type().IsPrimitiveType() {
		return "", false
	}
	text, err := convert.Convert(value, cty.String)
	if err != nil {
		return "", false
	}
	return text.AsString(), true
}
