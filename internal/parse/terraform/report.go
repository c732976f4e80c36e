package terraform

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/hashicorp/hcl/v2"

	"github.com/stackferry/stackferry/internal/suggest"
	"github.com/stackferry/stackferry/ir"
)

const maxErrors = 100

// report collects diagnostics.
type report struct {
	diagnostics ir.Diagnostics
	errors      int
}

func (r *report) add(severity ir.Severity, at ir.Range, summary, advice string) {
	if severity == ir.SeverityError {
		if r.errors++; r.errors > maxErrors {
			return
		}
	}
	r.diagnostics = append(r.diagnostics, ir.Diagnostic{Severity: severity, Summary: summary, Advice: advice, Range: at})
}

func (r *report) fail(at ir.Range, summary, advice string) {
	r.add(ir.SeverityError, at, summary, advice)
}
func (r *report) gap(at ir.Range, summary, advice string) { r.add(ir.SeverityGap, at, summary, advice) }
func (r *report) note(at ir.Range, summary, advice string) {
	r.add(ir.SeverityNote, at, summary, advice)
}

// unknown reports a name that is not among the known ones.
func (r *report) unknown(at ir.Range, summary, name string, known []string) {
	if r.errors <= maxErrors {
		r.fail(at, summary, suggest.DidYouMean(name, known))
	}
}

func (r *report) duplicate(at ir.Range, what string, first ir.Range) {
	r.fail(at, fmt.Sprintf("%s is already declared at %s", what, first.Place()), "Remove or rename one of them.")
}

// sorted returns the diagnostics in the order of their places.
func (r *report) sorted() ir.Diagnostics {
	slices.SortStableFunc(r.diagnostics, func(a, b ir.Diagnostic) int {
		return cmp.Or(cmp.Compare(a.Range.File, b.Range.File), cmp.Compare(a.Range.Start.Byte, b.Range.Start.Byte))
	})
	if r.errors > maxErrors {
		return append(r.diagnostics, ir.Diagnostic{
			Severity: ir.SeverityError, Summary: fmt.Sprintf("stopped after %d errors", maxErrors),
		})
	}
	return slices.Compact(r.diagnostics)
}

func rangeOf(r hcl.Range) ir.Range {
	return ir.Range{File: r.Filename, Start: ir.Pos(r.Start), End: ir.Pos(r.End)}
}

func rangeAt(name string, text []byte, offset int) ir.Range {
	before := text[:offset]
	pos := ir.Pos{
		Line:   1 + bytes.Count(before, []byte("\n")),
		Column: 1 + utf8.RuneCount(before[bytes.LastIndexByte(before, '\n')+1:]),
		Byte:   offset,
	}
	return ir.Range{File: name, Start: pos, End: pos}
}
