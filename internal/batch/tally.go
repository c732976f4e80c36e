package batch

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/stackferry/stackferry/ir"
	"github.com/stackferry/stackferry/transpile"
)

// Counts say how much of some source converts.
type Counts struct {
	// Resources counts the blocks of resources and look-ups, and the calls of modules that are not fetched.
	Resources int `json:"resources"`
	// Clean is how many of them have no gap within them.
	Clean  int `json:"cleanResources"`
	Gaps   int `json:"gaps"`
	Errors int `json:"errors"`
}

// Gap is one kind of gap.
type Gap struct {
	// Summary has an asterisk in place of each declaration's name.
	Summary string `json:"summary"`
	Count   int    `json:"count"`
	Roots   int    `json:"roots"`
	// First is where it was met first.
	First ir.Range `json:"first,omitzero"`
}

// Measure counts what a result holds. It gives a Gap for each gap, and none after an error.
func Measure(result *transpile.Result) (counts Counts, gaps []Gap) {
	for _, d := range result.Diagnostics {
		switch d.Severity {
		case ir.SeverityError:
			counts.Errors++
		case ir.SeverityGap:
			gaps = append(gaps, Gap{Summary: d.Summary, First: d.Range})
		}
	}
	if counts.Errors > 0 {
		return counts, nil
	}
	counts.Gaps = len(gaps)
	declared := map[string]bool{}
	for _, d := range declarations(result.Program) {
		if len(gaps) > 0 {
			declared[d.Address()] = true
		}
		if isResource(d) {
			counts.Resources++
			if !slices.ContainsFunc(gaps, func(g Gap) bool { return holds(d.Info().Range, g.First) }) {
				counts.Clean++
			}
		}
	}
	for i := range gaps {
		gaps[i].Summary = withoutNames(gaps[i].Summary, declared)
	}
	return counts, gaps
}

func declarations(program *ir.Program) (all []ir.Declaration) {
	if program != nil {
		for _, module := range program.Modules {
			all = append(all, module.Declarations...)
		}
	}
	return all
}

func isResource(d ir.Declaration) bool {
	_, resource := d.(*ir.Resource)
	call, isCall := d.(*ir.ModuleCall)
	return resource || isCall && call.Module == nil
}

func holds(outer, inner ir.Range) bool {
	return outer.File == inner.File && outer.Start.Byte <= inner.Start.Byte && inner.Start.Byte < outer.End.Byte
}

// withoutNames makes the summaries of one kind of gap alike.
func withoutNames(summary string, declared map[string]bool) string {
	words := strings.Split(summary, " ")
	for i, word := range words {
		address := strings.TrimFunc(strings.TrimSuffix(word, "'s"), func(r rune) bool { return r != '_' && unicode.IsPunct(r) })
		if declared[address] {
			words[i] = strings.Replace(word, address, address[:strings.LastIndexByte(address, '.')+1]+"*", 1)
		}
	}
	return strings.Join(words, " ")
}

// Tally adds up the roots of a run.
type Tally struct {
	Counts
	Roots    int `json:"roots"`
	Complete int `json:"complete"`
	WithGaps int `json:"withGaps"`
	Failed   int `json:"failed"`
	kinds    map[string]*Gap
}

// Add counts one root, as [Measure] gave it.
func (t *Tally) Add(counts Counts, gaps []Gap) {
	t.Roots++
	switch {
	case counts.Errors > 0:
		t.Failed++
	case counts.Gaps > 0:
		t.WithGaps++
	default:
		t.Complete++
	}
	t.Resources += counts.Resources
	t.Clean += counts.Clean
	t.Gaps += counts.Gaps
	t.Errors += counts.Errors

	if t.kinds == nil {
		t.kinds = map[string]*Gap{}
	}
	seen := map[string]bool{}
	for _, gap := range gaps {
		if t.kinds[gap.Summary] == nil {
			t.kinds[gap.Summary] = &gap
		}
		kind := t.kinds[gap.Summary]
		if kind.Count++; !seen[gap.Summary] {
			seen[gap.Summary] = true
			kind.Roots++
		}
	}
}

// Commonest lists the kinds of gap, first those that most roots have.
func (t *Tally) Commonest() []*Gap {
	kinds := slices.AppendSeq([]*Gap{}, maps.Values(t.kinds))
	slices.SortFunc(kinds, func(a, b *Gap) int {
		return cmp.Or(b.Roots-a.Roots, b.Count-a.Count, strings.Compare(a.Summary, b.Summary))
	})
	return kinds
}
