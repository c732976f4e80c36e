// Package hcl writes a program as Terraform, in native syntax or in JSON.
//
// Declarations become one tree of blocks and attributes, which has a printer for each syntax.
// Native syntax comes out as terraform fmt would leave it.
package hcl

import (
	"context"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/emit"
	"github.com/stackferry/stackferry/internal/catalog"
	"github.com/stackferry/stackferry/ir"
)

// Options are the choices for one conversion.
type Options struct {
	// JSON selects Terraform's JSON syntax.
	JSON bool
	// Catalog has the shapes of resource types. The default is the built-in one.
	Catalog *catalog.Catalog
}

// builder turns a program into files.
type builder struct {
	json    bool
	catalog *catalog.Catalog
	output  emit.Output
	// module is the one being written.
	module   *ir.Module
	withheld map[*ir.Input]bool
	// noSchema holds the providers that have had their note.
	noSchema map[string]bool
	gaps     int
}

// Emit writes a program as a Terraform configuration with its local modules, assets and variable values.
func Emit(ctx context.Context, program *ir.Program, opts Options) (*emit.Output, error) {
	b := &builder{json: opts.JSON, catalog: opts.Catalog, withheld: withheldInputs(program.Values), noSchema: map[string]bool{}}
	if b.catalog == nil {
		b.catalog = catalog.Builtin()
	}
	modules := copiedModules(program.Root())
	for _, b.module = range modules {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		for _, file := range b.files() {
			if err := b.write(b.module.Dir, file, emit.Source); err != nil {
				return nil, err
			}
		}
	}
	for _, set := range program.Values {
		if err := b.writeValues(set); err != nil {
			return nil, err
		}
	}
	if err := b.writeLocks(program); err != nil {
		return nil, err
	}
	b.copyAssets(program, modules)
	if b.output.Diagnostics.Has(ir.SeverityError) {
		return nil, b.output.Diagnostics
	}
	b.output.NextSteps = []string{"terraform init", "terraform plan"}
	return &b.output, nil
}

// copiedModules lists the root and the modules that it reaches through local sources.
func copiedModules(root *ir.Module) []*ir.Module {
	modules := []*ir.Module{root}
	for i := 0; i < len(modules); i++ {
		for _, call := range ir.All[*ir.ModuleCall](modules[i]) {
			if isCopied(call) && !slices.Contains(modules, call.Module) {
				modules = append(modules, call.Module)
			}
		}
	}
	return modules
}

func (b *builder) write(dir string, file *sourceFile, role emit.Role) (err error) {
	written := emit.File{Path: path.Join(dir, file.name), Role: role}
	place := func(origin ir.Declaration, firstLine, lastLine int) {
		b.output.Mappings = append(b.output.Mappings, emit.Mapping{
			Module: dir, Address: origin.Address(), Source: origin.Info().Range,
			File: written.Path, FirstLine: firstLine, LastLine: lastLine,
		})
	}
	if strings.HasSuffix(file.name, ".json") {
		written.Data, err = jsonFile(file.elements, place)
	} else {
		written.Data = nativeFile(file.elements, place)
	}
	b.output.Files = append(b.output.Files, written)
	return err
}

func (b *builder) copyAssets(program *ir.Program, modules []*ir.Module) {
	written := len(b.output.Files)
	for _, asset := range program.Assets {
		if !slices.Contains(modules, ownerOf(program, asset)) {
			continue // Terraform fetches it with its module
		}
		isConfiguration := (strings.HasSuffix(asset.Path, ".tf") || strings.HasSuffix(asset.Path, ".tf.json")) &&
			slices.ContainsFunc(modules, func(m *ir.Module) bool { return m.Dir == path.Dir(asset.Path) })
		if isConfiguration || slices.ContainsFunc(b.output.Files[:written], func(f emit.File) bool { return f.Path == asset.Path }) {
			b.report(ir.SeverityNote, ir.Range{}, "the program may read its own file "+asset.Path+", which is converted and not copied",
				"If its text is deployed, as in an archive of the whole folder, expect that to change.")
			continue
		}
		b.output.Files = append(b.output.Files, emit.File{Path: asset.Path, Data: asset.Data, Role: emit.Asset, Executable: asset.Executable})
	}
}

// ownerOf gives the innermost module whose folder holds an asset.
func ownerOf(program *ir.Program, asset *ir.Asset) *ir.Module {
	owner := program.Root()
	for _, m := range program.Modules {
		if strings.HasPrefix(asset.Path, m.Dir+"/") && (owner == program.Root() || len(m.Dir) > len(owner.Dir)) {
			owner = m
		}
	}
	return owner
}

// noteMissingSchema says, once for each provider, what the lack of its schema means for a declaration.
func (b *builder) noteMissingSchema(d ir.Declaration) {
	var provider, summary string
	var opaque, guessed bool
	switch d := d.(type) {
	case *ir.Resource:
		provider, opaque = d.Provider.Name, d.Opaque
		guessed = b.json && d.Mode != ir.Action && hasBlocks(d.Body) && b.resourceShape(d) == nil
	case *ir.Provider:
		provider, opaque = d.Name, d.Opaque
	}
	switch {
	case b.noSchema[provider]:
		return
	case opaque && !b.json:
		summary = fmt.Sprintf("%s, and all else of %s that the known schemas do not cover, stays JSON in %s", d.Address(), provider, opaqueFile)
	case guessed && !opaque:
		summary = fmt.Sprintf("no schema is known for %s: in JSON, Terraform refuses a few kinds of block unless all of their fields are set", d.Address())
	default:
		return
	}
	b.noSchema[provider] = true
	b.report(ir.SeverityNote, d.Info().Range, summary, "Save the output of `terraform providers schema -json`, and pass that file with --schema.")
}

func hasBlocks(body *ir.Object) bool {
	return body != nil && slices.ContainsFunc(body.Items, func(item *ir.Item) bool { return item.Block })
}

func (b *builder) report(severity ir.Severity, where ir.Range, summary, advice string) {
	b.output.Diagnostics = append(b.output.Diagnostics, ir.Diagnostic{Severity: severity, Summary: summary, Advice: advice, Range: where})
}
