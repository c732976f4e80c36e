package transpile

import (
	"context"
	"io/fs"

	"github.com/stackferry/stackferry/emit"
	emitarm "github.com/stackferry/stackferry/emit/arm"
	"github.com/stackferry/stackferry/internal/catalog"
	"github.com/stackferry/stackferry/internal/lift"
	"github.com/stackferry/stackferry/internal/parse/arm"
	"github.com/stackferry/stackferry/ir"
)

// recognise tells the format from the content.
func recognise(fsys fs.FS, path string) Format {
	if arm.Recognise(fsys, path) {
		return ARMTemplate
	}
	return Terraform
}

func parseTemplate(ctx context.Context, fsys fs.FS, opts Options, _ *catalog.Catalog) (*ir.Program, ir.Diagnostics) {
	return arm.Parse(ctx, fsys, arm.Options{Path: opts.Path, ParameterFiles: opts.VarFiles})
}

func isTemplate(program *ir.Program) bool { return program.Root().Deployment != nil }

func emitTemplate(ctx context.Context, program *ir.Program, _ Options, _ *catalog.Catalog) (*emit.Output, error) {
	var diagnostics ir.Diagnostics
	if !isTemplate(program) {
		program, diagnostics = lift.Program(program)
	}
	output, err := emitarm.Emit(ctx, program)
	return withDiagnostics(output, diagnostics), err
}

// withDiagnostics adds those of a pass to those of the emitter after it, which may have failed.
func withDiagnostics(output *emit.Output, diagnostics ir.Diagnostics) *emit.Output {
	if output != nil {
		output.Diagnostics = append(diagnostics, output.Diagnostics...)
	}
	return output
}

// checkAdopt refuses Adopt where it would do nothing.
func (c *conversion) checkAdopt() {
	switch {
	case !c.opts.Adopt:
	case !isTemplate(c.program):
		c.fail("only the resources of an ARM template can be adopted by their ids", "For Terraform's resources, give their state.")
	case c.opts.To == ARM:
		c.fail("a template has nothing to adopt: it takes over what exists when it is deployed", "Leave that option out.")
	}
}
