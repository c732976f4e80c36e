package resolve

import (
	"cmp"
	"fmt"
	"path"
	"slices"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/azure"
	"github.com/stackferry/stackferry/ir"
)

// lookup is a declaration that stands for a read within an expression.
type lookup struct {
	*ir.Resource
	// key is the same for two that read the same.
	key string
	// id is what is read, and existing the unit that declares it, if the template only reads that.
	id       ir.Expr
	existing *unit
}

func (s scope) lookup(at ir.Range, where place, v version, action string, body *ir.Object) ir.Expr {
	return s.lookupOf(at, subject{place: where, version: v}, action, body)
}

func (s scope) lookupOf(at ir.Range, sub subject, action string, body *ir.Object) ir.Expr {
	r := &ir.Resource{
		Node: ir.Node{Range: at}, Mode: ir.Lookup, Type: sub.place.kind, APIVersion: sub.version.text,
		Name: azure.Snake(azure.Singular(path.Base(cmp.Or(sub.place.kind, "resources")))), Location: s.locate(sub.place), Body: cmp.Or(body, &ir.Object{}),
	}
	r.Location.Version, r.Location.Action = sub.version.computed, action
	if where := sub.place; where.isGroup() && where.subscription == nil && where.names != nil && s.same(where.names[0], s.ambients[groupName]) {
		r.Location.ID = s.ambient(groupID)
	}
	l := &lookup{Resource: r, id: r.Location.ID}
	if u := sub.declared.unit; u != nil && u.result == nil {
		r.Name, l.existing = azure.Snake(u.symbol), u
	} else if u != nil && !isModuleCall(u.result) {
		r.Name = u.result.(*ir.Resource).Name
	}
	if sub.certain {
		r.Location.Parent = sub.declared.expr()
		r.Location.ID, l.id = attr(r.Location.Parent, "id"), nil
		if sub.declared.count == nil && sub.declared.condition == nil && body == nil {
			s.frames = nil // it can always be read
		}
	}
	if action != "" {
		r.Name += "_" + azure.Snake(action[len("list"):]+"_")
	}
	return s.hoist(l)
}

// secret reads a secret, given the id of a Key Vault, a name and maybe a version.
func (s scope) secret(at ir.Range, args ...ir.Expr) ir.Expr {
	const provider = "azurerm"
	for _, m := range []*module{s.module, s.modules[0]} {
		if m.result.Requirement(provider) != nil {
			continue
		}
		m.result.Requirements = append(m.result.Requirements, &ir.Requirement{Name: provider, Source: "hashicorp/azurerm", Constraint: "~> 4.35"})
		if m.isRoot() {
			settings := (&ir.Object{}).Add("resource_provider_registrations", ir.Text("none"))
			settings.Items = append(settings.Items, &ir.Item{Name: "features", Value: list(&ir.Object{}), Block: true})
			m.declare(&ir.Provider{Node: m.madeUp(), ProviderRef: ir.ProviderRef{Name: provider}, Body: settings})
		}
	}
	s.note(at, "the secret is now read by whoever deploys, and not by Resource Manager", "Give them leave to read it in the Key Vault.")
	r := &ir.Resource{
		Node: ir.Node{Range: at}, Mode: ir.Lookup, Type: "azurerm_key_vault_secret", Name: "secret", Provider: ir.ProviderRef{Name: provider},
		Body: (&ir.Object{}).Add("key_vault_id", args[0]).Add("name", args[1]).Add("version", append(args, nil)[2]),
	}
	return s.shaped(attr(s.hoist(&lookup{Resource: r, id: args[0]}), "value"), typeShape(cty.String))
}

// hoist declares a look-up with an instance for each time that the expression here is evaluated, and reads that instance.
func (s scope) hoist(l *lookup) ir.Expr {
	// varying is what tells one instance from another.
	varying := list(l.Body)
	if l.Location != nil {
		varying.Items = append(varying.Items, l.Location.ID, cmp.Or[ir.Expr](l.Location.Version, ir.Null()))
	}
	frames := s.framesFor(varying)
	loops := slices.DeleteFunc(slices.Clone(frames), func(f frame) bool { return f.loop == nil })
	var key ir.Expr
	switch {
	case len(frames) == 0:
	case len(loops) == 0:
		l.Count, key = ir.Number(1), ir.Number(0)
		for _, f := range slices.Backward(frames) {
			l.Count = formula("a ? b : 0", f.test, l.Count)
		}
	case len(frames) == 1 && loops[0].loop.KeySymbol == nil && isCall(loops[0].loop.Collection, "range") && len(loops[0].loop.Collection.(*ir.Call).Args) == 1:
		loop := loops[0].loop
		key = loopValue(loop)
		l.substitute(map[*ir.Symbol]ir.Expr{loop.ValueSymbol: &ir.Context{Kind: ir.CountIndex}})
		l.Count = loop.Collection.(*ir.Call).Args[0]
	default:
		key = s.repeatFor(l, frames)
	}
	parts := []ir.Expr{l.Count, l.ForEach, l.Body}
	if l.Location != nil {
		parts = append(parts, l.Location.ID, l.Location.Version, ir.Text(l.Location.Action))
	}
	l.key = fmt.Sprint(l.Type, l.APIVersion, each(parts, func(e ir.Expr) int { return s.keys.of(s.plain.simplify(cmp.Or[ir.Expr](e, ir.Null()))) }))
	if i := slices.IndexFunc(s.lookups, func(other *lookup) bool { return other.key == l.key }); i >= 0 {
		l = s.lookups[i]
	} else {
		if s.resourceNames[l.Name] {
			l.Name += "_state"
		}
		l.Name = s.resourceNames.Claim(l.Name)
		s.lookups, s.optional[l.Resource] = append(s.lookups, l), true
		s.declare(l.Resource)
	}
	if key == nil {
		return ref(l.Resource)
	}
	return &ir.Index{Of: ref(l.Resource), Key: key}
}

// loopValue reads a frame's value. The loop of a resource has no symbol.
func loopValue(loop *ir.For) ir.Expr {
	if loop.ValueSymbol == nil {
		return &ir.Context{Kind: ir.CountIndex}
	}
	return &ir.SymbolRef{Symbol: loop.ValueSymbol}
}

// framesFor keeps the loops that an expression or a condition reads. Of any other, all that counts is that it runs.
func (s scope) framesFor(e ir.Expr) (frames []frame) {
	readers := list(e)
	for _, f := range slices.Backward(s.frames) {
		if loop := f.loop; loop != nil && !reads(readers, func(e ir.Expr) bool {
			symbol, ok := e.(*ir.SymbolRef)
			return ok && (symbol.Symbol == loop.ValueSymbol || symbol.Symbol == loop.KeySymbol) || isIndex(e) && loop.ValueSymbol == nil
		}) {
			f = frame{test: formula("length(a) > 0", loop.Collection)}
			if indexes, ok := loop.Collection.(*ir.Call); ok && isCall(indexes, "range") && len(indexes.Args) == 1 {
				f.test = formula("a > 0", indexes.Args[0])
			}
		}
		if f.loop != nil {
			readers.Items, frames = append(readers.Items, f.loop.Collection), append(frames, f)
		} else if !s.same(f.test, ir.Bool(true)) {
			readers.Items, frames = append(readers.Items, f.test), append(frames, f)
		}
	}
	slices.Reverse(frames)
	return frames
}

// substitute replaces symbols, and with the nil symbol the index of a resource.
func substitute(e ir.Expr, values map[*ir.Symbol]ir.Expr) ir.Expr {
	return ir.Rewrite(e, func(e ir.Expr) ir.Expr {
		if symbol, ok := e.(*ir.SymbolRef); ok {
			return values[symbol.Symbol]
		} else if isIndex(e) {
			return values[nil]
		}
		return nil
	})
}

func (l *lookup) substitute(values map[*ir.Symbol]ir.Expr) {
	ir.RewriteDeclaration(l.Resource, func(e ir.Expr) ir.Expr { return substitute(e, values) })
}

// repeatFor gives a look-up an instance for each set of values that the loops go through, and returns the key of this one.
func (s scope) repeatFor(l *lookup, frames []frame) ir.Expr {
	own, inside := map[*ir.Symbol]ir.Expr{}, map[*ir.Symbol]ir.Expr{}
	row, names, values := &ir.Object{}, azure.Names{}, list()
	loops := map[*ir.For]*ir.For{}
	rebind := func(symbol *ir.Symbol, value ir.Expr) *ir.Symbol {
		fresh, read := s.bound(names.Claim(cmp.Or(symbol, &ir.Symbol{Name: "index"}).Name), s.shapeOf(value))
		own[symbol], inside[symbol] = read, formula("a[0]", &ir.Context{Kind: ir.EachValue})
		inside[symbol], values.Items = attr(inside[symbol], fresh.Name), append(values.Items, value)
		row.Add(fresh.Name, read)
		return fresh
	}
	for _, f := range frames {
		if f.loop != nil {
			loops[f.loop] = &ir.For{Collection: substitute(f.loop.Collection, own), ValueSymbol: rebind(f.loop.ValueSymbol, loopValue(f.loop))}
			if symbol := f.loop.KeySymbol; symbol != nil {
				loops[f.loop].KeySymbol = rebind(symbol, &ir.SymbolRef{Symbol: symbol})
			}
		}
	}
	rows := ir.Expr(list(row))
	for _, f := range slices.Backward(frames) {
		if f.loop == nil {
			rows = formula("[for once in range(a ? 1 : 0) : b]", substitute(f.test, own), rows)
		} else {
			loops[f.loop].Value, rows = rows, loops[f.loop]
		}
	}
	l.substitute(inside)
	symbol, one := s.bound("row", &shape{})
	keyOf := func(parts []ir.Expr) ir.Expr { return apply("jsonencode", list(parts...)) }
	l.ForEach = &ir.For{
		Kind: ir.ForGroups, ValueSymbol: symbol, Collection: apply("flatten", rows), Value: one,
		Key: keyOf(each(row.Items, func(item *ir.Item) ir.Expr { return attr(one, item.Name) })),
	}
	return keyOf(values.Items)
}
