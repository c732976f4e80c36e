package transpile

import (
	"cmp"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/emit"
	"github.com/stackferry/stackferry/ir"
)

// Result is a generated project, and what there is to know about it.
type Result struct {
	// Files starts with the entry point. It is empty after an error.
	Files []emit.File
	// Diagnostics are in the order of their places in the source, each once.
	Diagnostics ir.Diagnostics
	// SourceMap ties lines of the files to the declarations that they came from.
	SourceMap []emit.Mapping
	// NextSteps are the shell commands that take the project from its folder to a preview.
	NextSteps []string
	// Program is what was converted. It is nil after an error, and where the input has several stacks.
	Program *ir.Program
	// Sources holds the text of the configuration, to show beside diagnostics. It leaves out files
	// of variable values, and has asterisks for the defaults of sensitive variables.
	Sources map[string][]byte
}

// Complete reports whether the files deploy all that their source does: there is no error and no gap.
func (r *Result) Complete() bool {
	return !r.Diagnostics.Has(ir.SeverityError) && !r.Diagnostics.Has(ir.SeverityGap)
}

func (c *conversion) result() (*Result, error) {
	r := &Result{Diagnostics: c.diagnostics, Sources: sourcesToShow(c.program)}
	if c.stacks != nil {
		r.Sources = c.stackSources
	}
	if c.failed() {
		if err := c.ctx.Err(); err != nil {
			return r, err
		}
		return r, c.diagnostics
	}
	if r.Program = c.program; c.output != nil {
		r.Files, r.SourceMap, r.NextSteps = c.output.Files, c.output.Mappings, c.output.NextSteps
	}
	return r, nil
}

func sortDiagnostics(diagnostics ir.Diagnostics) ir.Diagnostics {
	slices.SortFunc(diagnostics, compareDiagnostics)
	return slices.CompactFunc(diagnostics, func(a, b ir.Diagnostic) bool { return compareDiagnostics(a, b) == 0 })
}

func compareDiagnostics(a, b ir.Diagnostic) int {
	return cmp.Or(
		strings.Compare(a.Range.File, b.Range.File),
		cmp.Compare(a.Range.Start.Line, b.Range.Start.Line),
		cmp.Compare(a.Range.Start.Column, b.Range.Start.Column),
		strings.Compare(string(a.Severity), string(b.Severity)),
		strings.Compare(a.Summary, b.Summary),
		strings.Compare(a.Advice, b.Advice),
	)
}
