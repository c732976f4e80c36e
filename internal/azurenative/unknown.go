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

// givenWithKeys tells whether its first argument is not null, and fails if that has a key which is not among
// its further ones. Its second names the first for the message.
var givenWithKeys = &ir.Function{Name: ir.ARMPrefix + "givenWithKeys"}

// A reading is a property, at any depth, of a value whose keys are known only when the program runs.
type reading struct {
	root ir.Expr
	keys []string
}

func (r reading) of(key string) reading { return reading{r.root, append(slices.Clip(r.keys), key)} }

// value is null where the property is missing.
func (r reading) value() ir.Expr {
	if len(r.keys) == 0 {
		return r.root
	}
	return call("try", attr(r.root, r.keys...), ir.Null())
}

// unknown fits a reading that has a shape's objects within the given lists and maps.
func (f *fitter) unknown(r reading, nesting []catalog.Nesting, shape *native.Shape, path string) ir.Expr {
	if len(nesting) == 0 {
		items, given := f.takeApart(r, shape, nil, path)
		return &ir.Conditional{Range: f.at, Test: given, Then: &ir.Object{Range: f.at, Items: items}, Else: ir.Null()}
	}
	loop := &ir.For{Range: f.at, Collection: r.value(), ValueSymbol: &ir.Symbol{Name: "item"}}
	if nesting[0] == catalog.NestMap {
		loop.Kind, loop.KeySymbol = ir.ForMap, &ir.Symbol{Name: "key"}
		loop.Key = &ir.SymbolRef{Range: f.at, Symbol: loop.KeySymbol}
	}
	loop.Value = f.unknown(reading{root: &ir.SymbolRef{Range: f.at, Symbol: loop.ValueSymbol}}, nesting[1:], shape, path)
	if element, ok := loop.Value.(*ir.Conditional); ok && len(nesting) == 1 {
		loop.Filter, loop.Value = element.Test, element.Then // Azure ignores a null among objects
	}
	return unlessNull(r.value(), loop)
}

// merged takes apart an object that the SDK merges into the one around it. Its keys are checked along with the first item.
func (f *fitter) merged(r reading, shape *native.Shape, within []string, path string) []*ir.Item {
	items, given := f.takeApart(r, shape, within, path)
	if len(items) > 0 {
		items[0].Value = &ir.Conditional{Range: f.at, Test: given, Then: items[0].Value, Else: ir.Null()}
	}
	return items
}

// takeApart reads from an object each property that a shape has within it, and gives the test of its keys.
func (f *fitter) takeApart(r reading, shape *native.Shape, within []string, path string) (items []*ir.Item, given ir.Expr) {
	if !f.lenient || f.properties > maxProperties {
		return nil, f.refuse("may have no place for what is given as", path)
	}
	test := &ir.Call{Range: f.at, Function: givenWithKeys, Args: []ir.Expr{r.value(), ir.Text(strings.TrimPrefix(path, "."))}}
	seen := map[string]bool{}
	for _, slot := range shape.Slots {
		if len(slot.Path) <= len(within) || !hasPrefix(slot.Path, within) || seen[slot.Path[len(within)]] {
			continue
		}
		key := slot.Path[len(within)]
		seen[key], test.Args = true, append(test.Args, ir.Text(key))
		f.properties++
		item := &ir.Item{Node: ir.Node{Range: f.at}, Name: slot.Name}
		switch part, path := r.of(key), path+"."+key; {
		case len(slot.Path) > len(within)+1:
			items = append(items, f.merged(part, shape, slot.Path[:len(within)+1], path)...)
			continue
		case slot.Nesting != catalog.NestNone:
			item.Value = f.unknown(part, collections(slot), slot.Shape(), path)
		default:
			item.Value = f.slot(part.value(), slot, path)
		}
		items = append(items, item)
	}
	return items, test
}
