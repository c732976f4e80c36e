package azurenative

import (
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/catalog"
	"github.com/stackferry/stackferry/internal/catalog/native"
	"github.com/stackferry/stackferry/ir"
)

const (
	// maxProperties bounds the code that takes objects apart for one resource. Some shapes contain themselves.
	maxProperties = 120
	// maxSteps bounds the search for the values of an expression.
	maxSteps = 2000
)

// possibleValues lists what an expression may be, through variables, conditions and look-ups in tables.
// It reports whether each of them is written out as a literal, a list or an object.
func possibleValues(e ir.Expr) (values []ir.Expr, known bool) {
	steps := 0
	var find func(e ir.Expr) []ir.Expr
	pick := func(whole, of ir.Expr, name string, named bool) (picked []ir.Expr) {
		for _, holder := range find(of) {
			var parts []ir.Expr
			switch holder := holder.(type) {
			case *ir.Object:
				if parts = members(holder); named && holder.Get(name) != nil {
					parts = []ir.Expr{holder.Get(name)}
				} else if named {
					return []ir.Expr{whole}
				}
			case *ir.List:
				parts = holder.Items
			default:
				return []ir.Expr{whole}
			}
			for _, part := range parts {
				picked = append(picked, find(part)...)
			}
		}
		return picked
	}
	find = func(e ir.Expr) []ir.Expr {
		if steps++; steps > maxSteps {
			return []ir.Expr{&ir.SymbolRef{}}
		}
		switch e := e.(type) {
		case *ir.Ref:
			if local, ok := e.Target.(*ir.Local); ok {
				return find(local.Value)
			}
		case *ir.Conditional:
			return append(find(e.Then), find(e.Else)...)
		case *ir.Attr:
			return pick(e, e.Of, e.Name, true)
		case *ir.Index:
			name, named := ir.TextOf(e.Key)
			return pick(e, e.Of, name, named)
		}
		return []ir.Expr{e}
	}
	values = find(e)
	return values, !slices.ContainsFunc(values, func(value ir.Expr) bool {
		switch value.(type) {
		case *ir.Literal, *ir.List, *ir.Object:
			return false
		}
		return true
	})
}

func members(object *ir.Object) []ir.Expr {
	values := make([]ir.Expr, len(object.Items))
	for i, item := range object.Items {
		values[i] = item.Value
	}
	return values
}

// unknown fits a value whose keys are known only when the program runs.
func (f *fitter) unknown(e ir.Expr, nesting []catalog.Nesting, shape *native.Shape, path string) ir.Expr {
	if len(nesting) == 0 {
		return unlessNull(e, &ir.Object{Range: e.Where(), Items: f.takeApart(e, shape, nil, path)})
	}
	loop := &ir.For{Range: e.Where(), Collection: e, ValueSymbol: &ir.Symbol{Name: "item"}}
	if nesting[0] == catalog.NestMap {
		loop.Kind, loop.KeySymbol = ir.ForMap, &ir.Symbol{Name: "key"}
		loop.Key = &ir.SymbolRef{Range: e.Where(), Symbol: loop.KeySymbol}
	}
	if element := (&ir.SymbolRef{Range: e.Where(), Symbol: loop.ValueSymbol}); len(nesting) > 1 {
		loop.Value = f.unknown(element, nesting[1:], shape, path)
	} else {
		loop.Value = &ir.Object{Range: e.Where(), Items: f.takeApart(element, shape, nil, path)}
	}
	return unlessNull(e, loop)
}

// takeApart reads from an object each property that a shape has within it. The program stops on any other key.
func (f *fitter) takeApart(e ir.Expr, shape *native.Shape, within []string, path string) (items []*ir.Item) {
	if !f.lenient || f.properties > maxProperties {
		f.refuse(e.Where(), "may have no place for what is given as", path)
		return nil
	}
	var keys []string
	for _, slot := range shape.Slots {
		if len(slot.Path) <= len(within) || !hasPrefix(slot.Path, within) {
			continue
		}
		key := slot.Path[len(within)]
		if slices.Contains(keys, key) {
			continue
		}
		keys = append(keys, key)
		part := call("try", attr(e, key), null())
		if f.properties++; len(slot.Path) > len(within)+1 {
			items = append(items, f.takeApart(part, shape, slot.Path[:len(within)+1], path+"."+key)...)
		} else {
			items = append(items, &ir.Item{Node: ir.Node{Range: e.Where()}, Name: slot.Name, Value: f.slot(part, slot, path+"."+key)})
		}
	}
	if len(items) == 0 {
		f.refuse(e.Where(), "may have no place for what is given as", path)
		return nil
	}
	known := &ir.List{}
	for _, key := range keys {
		known.Items = append(known.Items, text(key))
	}
	others := call("setsubtract", call("try", call("keys", e), &ir.List{}), known)
	items[0].Value = &ir.Conditional{
		Range: e.Where(), Test: &ir.Binary{Op: ir.Equal, Left: call("length", others), Right: number(0)}, Then: items[0].Value,
		Else: fail(e.Where(), strings.TrimPrefix(path, ".")+" may only have the keys "+strings.Join(keys, ", ")),
	}
	return items
}
