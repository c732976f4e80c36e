package resolve

import (
	"slices"
	"strconv"
	"strings"

	"github.com/stackferry/stackferry/ir"
)

// instance is one instance of a unit, with its id and name in simple form. Its index is nil where there is no loop.
type instance struct {
	*unit
	index, id, name ir.Expr
}

// constantIndexes is how many of a loop's first instances are tried where a name does not show an index.
const constantIndexes = 24

func (u *unit) at(index ir.Expr) instance {
	return instance{u, index, atIndex(u.id, index), atIndex(u.name, index)}
}

// matches finds the instances that text names. If exact is set it has to be their id, letter for letter.
func (m *module) matches(text ir.Expr, exact bool) (found []instance) {
	simple := m.plain.simplify(text)
	wanted := m.keys.pattern(simple, exact)
	loose := m.keys.pattern(simple, false)
	for _, u := range m.units {
		if u.id == nil || !m.mayName(loose, instance{u, nil, u.id, u.name}, mayEqual) {
			continue
		}
		for _, candidate := range m.candidates(u, simple) {
			if exact && m.keys.pattern(candidate.id, true) == wanted || !exact && m.mayName(wanted, candidate, func(a, b string) bool { return a == b }) {
				found = append(found, candidate)
				break
			}
		}
	}
	return found
}

// candidates lists the instances that simple text may name: those whose index stands in it, and the first few.
func (m *module) candidates(u *unit, simple ir.Expr) (all []instance) {
	if u.count == nil {
		return []instance{{u, nil, u.id, u.name}}
	}
	seen := map[int]bool{}
	ir.Walk(simple, func(e ir.Expr) bool {
		if key := m.keys.of(e); seen[key] || len(all) > constantIndexes {
			return false
		} else if seen[key] = true; m.kindOf(e) == numberKind {
			if _, constant := e.(*ir.Literal); !constant {
				all = append(all, u.at(e))
			}
		}
		return true
	})
	for i := len(u.instances); i < constantIndexes; i++ {
		u.instances = append(u.instances, u.at(ir.Number(i)))
	}
	return append(all, u.instances...)
}

// mayName compares a pattern with each way in which a template can name an instance.
func (m *module) mayName(wanted string, candidate instance, equal func(a, b string) bool) bool {
	id, name := m.keys.pattern(candidate.id, false), m.keys.pattern(candidate.name, false)
	if wanted = strings.TrimSuffix(wanted, "/"); strings.HasPrefix(wanted, "/") {
		return equal(wanted, id) && kindIn(wanted) == kindIn(id)
	}
	last := name[strings.LastIndex(name, "/")+1:]
	return equal(wanted, name) || equal(wanted, last) || equal(wanted, afterProviders(id)) ||
		len(candidate.place.names) > 1 && equal(wanted, strings.ToLower(candidate.place.kind)+"/"+name)
}

func afterProviders(id string) string {
	if at := strings.LastIndex(id, "/providers/"); at >= 0 {
		return id[at+len("/providers/"):]
	}
	return id
}

// kindIn gives the type in the pattern of an id.
func kindIn(id string) (kind string) {
	for i, segment := range strings.Split(afterProviders(id), "/") {
		if i == 0 || i%2 == 1 {
			kind += "/" + segment
		}
	}
	return kind[1:]
}

// bySymbol finds the unit that text names by its symbol, with an index in brackets if it has a loop.
func (m *module) bySymbol(text ir.Expr) (instance, bool) {
	if !m.source.Deployment.Symbolic {
		return instance{}, false
	}
	simple := m.plain.simplify(text)
	symbol, index, _ := strings.Cut(strings.TrimSuffix(m.keys.pattern(simple, false), "]"), "[")
	for _, u := range m.units {
		if u.id == nil || !strings.EqualFold(u.symbol, symbol) {
			continue
		}
		found := instance{unit: u}
		if n, err := strconv.Atoi(index); err == nil {
			found.index = ir.Number(n)
		} else if joined, ok := flattened(template(text)).(*ir.Template); ok && len(joined.Parts) == 3 {
			found.index = joined.Parts[1]
		} else if joined, ok := simple.(*ir.Template); ok && len(joined.Parts) == 3 {
			found.index = joined.Parts[1]
		}
		return found, true
	}
	return instance{}, false
}

// likely lists the units that text may name, where none has to be the one. Those that the defaults name go before all others.
func (m *module) likely(text ir.Expr) (units []*unit) {
	for _, simplifier := range []*simplifier{m.defaults, m.plain} {
		wanted := m.keys.pattern(simplifier.simplify(text), false)
		if !strings.HasPrefix(wanted, atomStart) {
			wanted = afterProviders(wanted)
		}
		for _, u := range m.units {
			if u.id == nil {
				continue
			}
			candidate := instance{u, nil, simplifier.simplify(u.id), simplifier.simplify(u.name)}
			namespace, _, isID := strings.Cut(wanted, "/")
			if isID && strings.Contains(namespace, ".") && kindIn(wanted) != strings.ToLower(u.place.kind) {
				continue
			}
			if m.mayName(wanted, candidate, mayEqual) {
				units = append(units, u)
			}
		}
		if units != nil {
			break
		}
	}
	return units
}

// enabled reports whether an instance's condition is known to hold here.
func (s scope) enabled(found instance) bool {
	if found.condition == nil {
		return true
	}
	condition := withIndex(found.condition, found.index)
	var implies func(test ir.Expr) bool
	implies = func(test ir.Expr) bool {
		both, ok := s.plain.simplify(test).(*ir.Binary)
		return s.same(test, condition) || ok && both.Op == ir.And && (implies(both.Left) || implies(both.Right))
	}
	return slices.ContainsFunc(s.frames, func(f frame) bool { return f.test != nil && implies(f.test) })
}

// exists reports whether an instance is known to be deployed whenever an expression here is evaluated.
func (s scope) exists(found instance) bool {
	if found.result == nil || !s.enabled(found) {
		return false
	}
	if found.count == nil {
		return true
	}
	if i, constant := wholeNumber(found.index); constant {
		count, _ := wholeNumber(s.plain.simplify(found.count))
		return i < count
	}
	return slices.ContainsFunc(s.frames, func(f frame) bool {
		symbol, isSymbol := found.index.(*ir.SymbolRef)
		isOwn := f.loop != nil && (isSymbol && symbol.Symbol == f.loop.ValueSymbol || isIndex(found.index) && f.loop.ValueSymbol == nil)
		return isOwn && s.same(f.loop.Collection, apply("range", found.count))
	})
}

// expr reads the instance.
func (found instance) expr() ir.Expr {
	switch whole := ref(found.result); {
	case found.keyed():
		return &ir.Index{Of: whole, Key: reduce(apply("tostring", found.index))}
	case found.count != nil:
		return &ir.Index{Of: whole, Key: found.index}
	case found.condition != nil:
		return &ir.Index{Of: whole, Key: ir.Number(0)}
	default:
		return whole
	}
}
