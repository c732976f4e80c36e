package transpile

import (
	"bytes"
	"cmp"
	"path"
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
	// Program is what was converted. It is nil after an error.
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
	r := &Result{Diagnostics: c.diagnostics, Sources: sourcesToShow(c.program, c.opts.VarFiles)}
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

func sourcesToShow(program *ir.Program, varFiles []string) map[string][]byte {
	if program == nil {
		return nil
	}
	sources := make(map[string][]byte, len(program.Sources))
	for name, text := range program.Sources {
		if !strings.Contains(path.Base(name), ".tfvars") {
			sources[name] = text
		}
	}
	for _, name := range varFiles {
		delete(sources, path.Clean(name))
	}
	copied := map[string]bool{}
	for _, secret := range sensitiveDefaults(program) {
		if secret.End.Byte > len(sources[secret.File]) || secret.Start.Byte >= secret.End.Byte {
			continue
		}
		if !copied[secret.File] {
			sources[secret.File], copied[secret.File] = bytes.Clone(sources[secret.File]), true
		}
		text := sources[secret.File][secret.Start.Byte:secret.End.Byte]
		for i := range text {
			if text[i] != '\n' {
				text[i] = '*'
			}
		}
	}
	return sources
}

func sensitiveDefaults(program *ir.Program) []ir.Range {
	var places []ir.Range
	for _, module := range program.Modules {
		if module == nil {
			continue
		}
		for _, input := range ir.All[*ir.Input](module) {
			if input != nil && input.Sensitive && input.Default != nil {
				places = append(places, input.Default.Where())
			}
		}
	}
	return places
}
