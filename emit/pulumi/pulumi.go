// Package pulumi writes a program as a Pulumi project.
//
// One plan decides everything that is not syntax, and a printer for each language spells it.
package pulumi

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/emit"
	"github.com/stackferry/stackferry/emit/pulumi/golang"
	"github.com/stackferry/stackferry/emit/pulumi/internal/lower"
	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
	"github.com/stackferry/stackferry/emit/pulumi/python"
	"github.com/stackferry/stackferry/emit/pulumi/typescript"
	"github.com/stackferry/stackferry/internal/catalog"
	"github.com/stackferry/stackferry/internal/parse/state"
	"github.com/stackferry/stackferry/ir"
)

// Language is one that Pulumi programs are written in.
type Language string

// The languages.
const (
	TypeScript Language = "TypeScript"
	Python     Language = "Python"
	Go         Language = "Go"
)

var printers = map[Language]func(*plan.Program) *plan.Printed{
	TypeScript: typescript.Print,
	Python:     python.Print,
	Go:         golang.Print,
}

// Options say how to write a project.
type Options struct {
	Language Language
	Catalog  *catalog.Catalog
	// State has the objects to take over. It may be nil.
	State []*state.Instance
	// Adopt is set where the program imports the resources of an ARM template.
	Adopt bool
}

// Emit writes a project that runs as it is.
func Emit(ctx context.Context, program *ir.Program, opts Options) (*emit.Output, error) {
	printer := printers[opts.Language]
	if printer == nil {
		return nil, fmt.Errorf("there is no printer for the language %q", opts.Language)
	}
	planned, diagnostics, err := lower.Program(ctx, program, opts.Catalog, opts.State)
	if err != nil {
		return nil, err
	}
	printed := printer(planned)
	output := &emit.Output{Files: printed.Files, Mappings: printed.Mappings, Diagnostics: diagnostics, NextSteps: nextSteps(planned)}
	settings, err := settingsFiles(planned, printed)
	if err != nil {
		return nil, err
	}
	output.Files = slices.Concat(output.Files, settings, takeoverFiles(planned.Takeover))
	addAssets(output, program.Assets)
	addUnlessTaken(output, "README.md", readme(planned, opts, output))
	addUnlessTaken(output, ".gitignore", strings.Join(printed.Ignore, "\n")+"\n")
	return output, nil
}

// addAssets copies the files that the program reads. One that has the name of a generated file cannot be, and the program must not read that in its place.
func addAssets(output *emit.Output, assets []*ir.Asset) {
	generated := output.Files
	for _, asset := range assets {
		if slices.ContainsFunc(generated, func(file emit.File) bool { return strings.EqualFold(file.Path, asset.Path) }) {
			output.Diagnostics = append(output.Diagnostics, ir.Diagnostic{
				Severity: ir.SeverityError, Range: ir.Range{File: asset.Path},
				Summary: "the configuration reads this file, and a Pulumi project has a file of its own by that name",
				Advice:  "Move it into a folder, and convert again.",
			})
			continue
		}
		output.Files = append(output.Files, emit.File{Path: asset.Path, Data: asset.Data, Role: emit.Asset, Executable: asset.Executable})
	}
}

func addUnlessTaken(output *emit.Output, path, content string) {
	if !slices.ContainsFunc(output.Files, func(file emit.File) bool { return strings.EqualFold(file.Path, path) }) {
		output.Files = append(output.Files, emit.File{Path: path, Data: []byte(content), Role: emit.Support})
	}
}
