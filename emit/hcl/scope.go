package hcl

import (
	"slices"
	"strconv"
	"strings"

	"github.com/stackferry/stackferry/ir"
)

// reservedRoots are the first names of references that do not lead to a managed resource.
var reservedRoots = []string{
	"action", "arg", "count", "data", "each", "ephemeral", "lazy", "local", "module", "output",
	"path", "resource", "run", "self", "template", "terraform", "var",
}

var keywords = []string{"for", "in", "if", "true", "false", "null"}

// scope spells the symbols that loops bind.
type scope map[*ir.Symbol]string

func (s scope) spell(symbol *ir.Symbol) string {
	if name, ok := s[symbol]; ok {
		return name
	}
	return symbol.Name
}

// freeName gives a name like the wanted one that hides nothing which the loop reads from outside.
func (s scope) freeName(loop *ir.For, wanted, taken string) string {
	if !isIdentifier(wanted) {
		wanted = "item"
	}
	name := wanted
	for n := 2; name == taken || slices.Contains(keywords, name) || s.hides(loop, name); n++ {
		name = wanted + strconv.Itoa(n)
	}
	return name
}

func (s scope) hides(loop *ir.For, name string) bool {
	hidden := false
	visit := func(e ir.Expr) bool {
		root := ""
		switch e := e.(type) {
		case *ir.Ref:
			root, _, _ = strings.Cut(refText(e.Target), ".")
		case *ir.Context:
			root, _, _ = strings.Cut(string(e.Kind), ".")
		case *ir.SymbolRef:
			root, _, _ = strings.Cut(s[e.Symbol], ".")
		}
		hidden = hidden || root == name
		return !hidden
	}
	for _, e := range [...]ir.Expr{loop.Key, loop.Value, loop.Filter} {
		ir.Walk(e, visit)
	}
	return hidden
}

// bindLoop names the symbols of a for expression, and gives them as they follow the word "for".
func (s scope) bindLoop(loop *ir.For) string {
	value := s.freeName(loop, loop.ValueSymbol.Name, "")
	if loop.KeySymbol == nil {
		s[loop.ValueSymbol] = value
		return value
	}
	key := s.freeName(loop, loop.KeySymbol.Name, value)
	s[loop.KeySymbol], s[loop.ValueSymbol] = key, value
	return key + ", " + value
}

// bindIterator names the iterator of a dynamic block. It gives the attribute that says so, if one is needed.
func (s scope) bindIterator(dynamic *element) *element {
	name := dynamic.loop.ValueSymbol.Name
	if name == "each" { // what CDKTF calls all of them
		name = dynamic.name
	}
	name = s.freeName(dynamic.loop, name, "")
	s[dynamic.loop.ValueSymbol] = name + ".value"
	if key := dynamic.loop.KeySymbol; key != nil {
		s[key] = name + ".key"
	}
	if name == dynamic.name {
		return nil
	}
	return attribute("iterator", static, keyword(name))
}

func (s scope) unbind(loop *ir.For) {
	delete(s, loop.KeySymbol)
	delete(s, loop.ValueSymbol)
}

// dynamicBlock spells out a block that has a loop. The caller unbinds the loop once it has printed the result.
func (s scope) dynamicBlock(e *element) *element {
	dynamic := block("dynamic", []string{e.name}, attribute("for_each", evaluated, e.loop.Collection), s.bindIterator(e))
	if len(e.labels) > 0 {
		dynamic.add(attribute("labels", evaluated, &ir.List{Items: each(e.labels, text)}))
	}
	return dynamic.add(&element{name: "content", body: e.body}).commented(e.comments)
}

func refText(target ir.Declaration) string {
	if r, ok := target.(*ir.Resource); ok && r.Mode == ir.Managed && slices.Contains(reservedRoots, r.Type) {
		return "resource." + r.Address()
	}
	return target.Address()
}
