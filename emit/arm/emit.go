// Package arm writes a program whose modules are ARM templates as Azure Resource Manager's JSON.
package arm

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/emit"
	"github.com/stackferry/stackferry/ir"
)

const (
	mainFile   = "azuredeploy.json"
	schemaHost = "https://schema.management.azure.com/schemas/"
)

// builder turns a program into files.
type builder struct {
	output emit.Output
	// origins has the declaration that a piece of JSON stands for.
	origins map[ir.Expr]origin
}

type origin struct {
	module      *ir.Module
	declaration ir.Declaration
}

// Emit writes the root template, the templates that it links to, and a parameter file for each set of values.
func Emit(ctx context.Context, program *ir.Program) (*emit.Output, error) {
	if slices.ContainsFunc(program.Modules, func(m *ir.Module) bool { return m.Deployment == nil }) {
		return nil, errors.New("the program has a module that is not an ARM template")
	}
	b := &builder{origins: map[ir.Expr]origin{}}
	for i, module := range program.Modules {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		switch name := module.Deployment.Path; {
		case i == 0:
			b.write(mainFile, emit.Source, b.template(scope{module: module}))
		case b.isFile(module):
			b.write(name, emit.Source, b.template(scope{module: module}))
		}
	}
	deploy := "az deployment " + map[ir.DeploymentScope]string{
		ir.GroupScope: "group what-if --resource-group GROUP", ir.SubscriptionScope: "sub what-if --location LOCATION",
		ir.ManagementGroupScope: "mg what-if --management-group-id GROUP --location LOCATION", ir.TenantScope: "tenant what-if --location LOCATION",
	}[program.Root().Deployment.Scope] + " --template-file " + mainFile
	for i, set := range program.Values {
		if name := b.writeValues(set, program.Values); i == 0 && len(program.Values) == 1 {
			deploy += " --parameters @" + name
		}
	}
	b.output.NextSteps = []string{deploy}
	return &b.output, nil
}

// isFile reports whether a module stays a linked template. One that has no place in the output is nested instead.
func (b *builder) isFile(module *ir.Module) bool {
	name := module.Deployment.Path
	return fs.ValidPath(name) && name != mainFile
}

func (b *builder) write(name string, role emit.Role, root ir.Expr) {
	w := &jsonWriter{line: 1, place: func(e ir.Expr, firstLine, lastLine int) {
		if from, ok := b.origins[e]; ok {
			b.output.Mappings = append(b.output.Mappings, emit.Mapping{
				Module: from.module.Dir, Address: from.declaration.Address(), Source: from.declaration.Info().Range,
				File: name, FirstLine: firstLine, LastLine: lastLine,
			})
		}
	}}
	w.value(root)
	b.output.Files = append(b.output.Files, emit.File{Path: name, Role: role, Data: append(w.text, '\n')})
}

// writeValues writes a set as a parameter file, and returns its name. Azure takes one file, so each has the shared values too.
func (b *builder) writeValues(set *ir.ValueSet, all []*ir.ValueSet) string {
	name := "azuredeploy.parameters.json"
	if set.Name != "" && (set.Name != "parameters" || slices.ContainsFunc(all, func(other *ir.ValueSet) bool { return other.Name == "" })) {
		name = "azuredeploy." + set.Name + ".parameters.json"
	}
	values := set.Values
	for _, shared := range all {
		for _, given := range shared.Values {
			if shared.Name == "" && !slices.ContainsFunc(values, func(own *ir.InputValue) bool { return own.Input == given.Input }) {
				values = append(slices.Clip(values), given)
			}
		}
	}
	parameters := &ir.Object{}
	for _, given := range values {
		entry := &ir.Object{}
		switch {
		case given.Reference != cty.NilVal:
			reference := ir.Constant(given.Reference).(*ir.Object)
			if _, stated := ir.TextOf(reference.Get("version")); !stated {
				reference.Items = slices.DeleteFunc(reference.Items, func(item *ir.Item) bool { return item.Name == "version" })
			}
			entry = secretReference(reference.Get("vault_id"), reference.Get("name"), reference.Get("version"))
		case given.Value == cty.NilVal || given.Input.Sensitive:
			b.output.Diagnostics = append(b.output.Diagnostics, ir.Diagnostic{
				Severity: ir.SeverityNote, Range: given.Range, Summary: fmt.Sprintf("the value of the secure parameter %s is not copied", given.Input.Name),
				Advice: "Give it when you deploy, or refer to a Key Vault in " + name + ".",
			})
			// Left out, the parameter's default would take its place. This entry stops a deployment instead.
			if given.Input.Default == nil {
				continue
			}
			entry.Add("metadata", ir.Text(`Add the "value" here.`))
		default:
			entry.Add("value", ir.Constant(given.Value))
		}
		parameters.Items = append(parameters.Items, &ir.Item{Node: given.Node, Name: given.Input.Name, Value: entry})
	}
	b.write(name, emit.Support, header("2019-04-01/deploymentParameters.json#").Add("parameters", parameters))
	return name
}

func header(schema string) *ir.Object {
	return (&ir.Object{}).Add("$schema", ir.Text(schemaHost+schema)).Add("contentVersion", ir.Text("1.0.0.0"))
}

// secretReference names a secret in a Key Vault. The version may be nil.
func secretReference(vault, name, version ir.Expr) *ir.Object {
	reference := (&ir.Object{}).Add("keyVault", (&ir.Object{}).Add("id", vault)).Add("secretName", name).Add("secretVersion", version)
	return (&ir.Object{}).Add("reference", reference)
}

func schemaOf(target ir.DeploymentScope) string {
	return cmp.Or(map[ir.DeploymentScope]string{
		ir.SubscriptionScope:    "2018-05-01/subscriptionDeploymentTemplate.json#",
		ir.ManagementGroupScope: "2019-08-01/managementGroupDeploymentTemplate.json#",
		ir.TenantScope:          "2019-08-01/tenantDeploymentTemplate.json#",
	}[target], "2019-04-01/deploymentTemplate.json#")
}
