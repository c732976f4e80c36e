package main

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/catalog"
)

// A pair scores twice the overlap of its property sets plus the likeness of its names, so 3 at best.
const (
	lowestScore       = 1.5
	doubtfulScore     = 2.2
	deprecatedPenalty = 0.2
)

// pairTypes gives each type of the schema the facts of its counterpart in the SDK.
func pairTypes(schema *catalog.Schema, s *sdk) error {
	s.describe(schema.Settings, s.provider)
	for kind, members := range [][]*member{catalog.Resource: s.resources, catalog.DataSource: s.functions} {
		types := schema.Types[kind]
		pairs, err := bestPairs(catalog.Kind(kind), types, members)
		if err != nil {
			return err
		}
		for _, t := range types {
			m := pairs[t]
			if m == nil {
				note("no counterpart", "%s", address(catalog.Kind(kind), t))
			} else {
				s.describe(t, m)
			}
			if catalog.Kind(kind) == catalog.Resource {
				t.Body.EnsureID()
			}
		}
	}
	return nil
}

func address(kind catalog.Kind, t *catalog.Type) string {
	if kind == catalog.DataSource {
		return "data." + t.Name
	}
	return t.Name
}

type candidate struct {
	t     *catalog.Type
	m     *member
	score float64
}

// bestPairs takes the overrides, and then the best of the remaining pairs again and again.
func bestPairs(kind catalog.Kind, types []*catalog.Type, members []*member) (map[*catalog.Type]*member, error) {
	pairs, taken := map[*catalog.Type]*member{}, map[*member]bool{}
	for _, t := range types {
		token, overridden := tokenOverrides[address(kind, t)]
		if !overridden {
			continue
		}
		pairs[t] = nil
		if i := slices.IndexFunc(members, func(m *member) bool { return m.token == token }); i >= 0 {
			pairs[t], taken[members[i]] = members[i], true
		} else if token != "" {
			return nil, fmt.Errorf("the override for %s names %s, which the SDK lacks", t.Name, token)
		}
	}
	for _, c := range candidates(types, members) {
		if _, paired := pairs[c.t]; paired || taken[c.m] {
			continue
		}
		pairs[c.t], taken[c.m] = c.m, true
		if c.score < doubtfulScore {
			note("doubtful pair", "%s %s %.2f", address(kind, c.t), c.m.token, c.score)
		}
	}
	return pairs, nil
}

// candidates lists the pairs that are worth considering, best first.
func candidates(types []*catalog.Type, members []*member) []candidate {
	holders, sizes := map[string][]int{}, make([]int, len(members))
	for i, m := range members {
		stems := stemSet(slices.Concat(slices.Collect(maps.Keys(m.inputs)), slices.Collect(maps.Keys(m.outputs))))
		sizes[i] = len(stems)
		for stem := range stems {
			holders[stem] = append(holders[stem], i)
		}
	}
	var all []candidate
	for _, t := range types {
		var names []string
		for _, f := range t.Body.Fields {
			names = append(names, f.Name)
		}
		stems, shared := stemSet(names), make([]int, len(members))
		for stem := range stems {
			for _, i := range holders[stem] {
				shared[i]++
			}
		}
		for i, m := range members {
			score := 2 * float64(shared[i]) / float64(len(stems)+sizes[i]-shared[i])
			if score+1 < lowestScore {
				continue
			}
			if score += nameLikeness(t, m); m.deprecated {
				score -= deprecatedPenalty
			}
			if score >= lowestScore {
				all = append(all, candidate{t, m, score})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b candidate) int { return cmp.Compare(b.score, a.score) })
	return all
}

// stemSet reduces property names to what both sides agree on. Every set has id and timeouts, which one side often lacks.
func stemSet(names []string) map[string]bool {
	stems := map[string]bool{"id": true, "timeout": true}
	for _, name := range names {
		stems[stemOf(name)] = true
	}
	return stems
}

func stemOf(name string) string { return catalog.Singular(catalog.Plural(squash(name))) }

func squash(name string) string { return strings.ToLower(strings.ReplaceAll(name, "_", "")) }

func nameLikeness(t *catalog.Type, m *member) float64 {
	_, name, _ := strings.Cut(t.Name, "_")
	name = squash(name)
	short := squash(strings.TrimPrefix(m.name, "get"))
	const withoutModule = 0.99 // lets the module decide between members of one name
	return max(likeness(name, strings.Join(m.module, "")+short), withoutModule*likeness(name, short))
}

// likeness is the share of two names that their longest common subsequence covers.
func likeness(a, b string) float64 {
	row := make([]int, len(b)+1)
	for i := range len(a) {
		diagonal := 0
		for j := range len(b) {
			above := row[j+1]
			if a[i] == b[j] {
				row[j+1] = diagonal + 1
			} else {
				row[j+1] = max(above, row[j])
			}
			diagonal = above
		}
	}
	return 2 * float64(row[len(b)]) / float64(len(a)+len(b))
}
