package transpile

import (
	"context"
	"fmt"
	"io/fs"

	"github.com/stackferry/stackferry/internal/catalog"
	"github.com/stackferry/stackferry/internal/cdktf"
	"github.com/stackferry/stackferry/internal/parse/terraform"
	"github.com/stackferry/stackferry/ir"
)

// Format is a language that can be read.
type Format string

// The formats.
const (
	// Terraform is Terraform's language, in native or JSON syntax.
	Terraform Format = "terraform"
	// ARMTemplate is a template of Azure Resource Manager.
	ARMTemplate Format = "arm"
)

type format struct {
	name  Format
	parse func(context.Context, fs.FS, Options, *catalog.Catalog) (*ir.Program, ir.Diagnostics)
}

var formats = []format{
	{Terraform, parseTerraform},
	{ARMTemplate, parseTemplate},
}

func parseTerraform(ctx context.Context, fsys fs.FS, opts Options, types *catalog.Catalog) (*ir.Program, ir.Diagnostics) {
	project, isStack := cdktf.Project(fsys, opts.Path)
	program, diagnostics := terraform.Parse(ctx, fsys, terraform.Options{Path: opts.Path, VarFiles: opts.VarFiles, SharedValues: project, Catalog: types})
	if isStack && project == "" && !diagnostics.Has(ir.SeverityError) {
		diagnostics = append(diagnostics, noteUnseenProject(program)...)
	}
	return program, diagnostics
}

// Formats lists the languages that can be read.
func Formats() []Format {
	names := make([]Format, len(formats))
	for i, f := range formats {
		names[i] = f.name
	}
	return names
}

func lookupFormat(name Format) (format, error) {
	for _, f := range formats {
		if f.name == name {
			return f, nil
		}
	}
	return format{}, fmt.Errorf("the input format %q is not one of %q", name, Formats())
}
