package transpile

import (
	"context"
	"fmt"

	"github.com/stackferry/stackferry/emit"
	"github.com/stackferry/stackferry/emit/hcl"
	"github.com/stackferry/stackferry/emit/pulumi"
	"github.com/stackferry/stackferry/internal/azapi"
	"github.com/stackferry/stackferry/internal/azurenative"
	"github.com/stackferry/stackferry/internal/catalog"
	"github.com/stackferry/stackferry/ir"
)

// Target is a language that can be written.
type Target string

// The targets.
const (
	PulumiTypeScript Target = "pulumi-ts"
	PulumiPython     Target = "pulumi-python"
	PulumiGo         Target = "pulumi-go"
	HCL              Target = "hcl"
	TerraformJSON    Target = "tf-json"
	ARM              Target = "arm"
)

type emitter func(context.Context, *ir.Program, Options, *catalog.Catalog) (*emit.Output, error)

type target struct {
	name Target
	emit emitter
}

var targets = []target{
	{PulumiTypeScript, emitPulumi(pulumi.TypeScript)},
	{PulumiPython, emitPulumi(pulumi.Python)},
	{PulumiGo, emitPulumi(pulumi.Go)},
	{HCL, emitTerraform},
	{TerraformJSON, emitTerraform},
	{ARM, emitTemplate},
}

func emitPulumi(language pulumi.Language) emitter {
	return func(ctx context.Context, program *ir.Program, opts Options, types *catalog.Catalog) (*emit.Output, error) {
		var diagnostics ir.Diagnostics
		if isTemplate(program) {
			program, diagnostics = azurenative.FromTemplate(program, opts.Adopt)
		}
		deployed, err := readState(program, opts)
		if err != nil {
			return nil, err
		}
		output, err := pulumi.Emit(ctx, program, pulumi.Options{Language: language, Catalog: types, State: deployed, Adopt: opts.Adopt})
		return withDiagnostics(output, diagnostics), err
	}
}

func emitTerraform(ctx context.Context, program *ir.Program, opts Options, types *catalog.Catalog) (*emit.Output, error) {
	var diagnostics ir.Diagnostics
	if isTemplate(program) {
		program, diagnostics = azapi.FromTemplate(program, opts.Adopt)
	}
	output, err := hcl.Emit(ctx, program, hcl.Options{JSON: opts.To == TerraformJSON, Catalog: types})
	if opts.Adopt && output != nil {
		addAdoptionSteps(output)
	}
	return withDiagnostics(output, diagnostics), err
}

// Targets lists the languages that can be written.
func Targets() []Target {
	names := make([]Target, len(targets))
	for i, t := range targets {
		names[i] = t.name
	}
	return names
}

func lookupTarget(name Target) (target, error) {
	for _, t := range targets {
		if t.name == name {
			return t, nil
		}
	}
	return target{}, fmt.Errorf("the target %q is not one of %q", name, Targets())
}
