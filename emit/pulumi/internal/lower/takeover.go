package lower

import (
	"slices"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
	"github.com/stackferry/stackferry/internal/importid"
	"github.com/stackferry/stackferry/internal/parse/state"
	"github.com/stackferry/stackferry/ir"
)

// takeover is the state that a program takes over. All that is particular to it goes into tables, so
// that the source serves every stack.
type takeover struct {
	placements []state.Placement
	// commands has what each resource's provisioners became.
	commands map[*ir.Resource][]provisioning
}

// provisioning is a command that runs when its resource is created.
type provisioning struct {
	name        string
	provisioner *ir.Provisioner
}

// withState places the state's instances, and gives the program without the imports that Terraform has made.
// Pulumi would take an id that differs from the table's for another object, and delete the first.
func withState(program *ir.Program, instances []*state.Instance) (*ir.Program, *takeover) {
	t := &takeover{placements: state.Locate(program.Root(), instances), commands: map[*ir.Resource][]provisioning{}}
	deployed := map[string]bool{}
	for _, placed := range t.placements {
		var address ir.Address
		for _, step := range placed.Address {
			address = append(address, ir.AddressStep{Type: step.Type, Name: step.Name})
		}
		deployed[address.String()] = true
	}
	copied, root := *program, *program.Root()
	root.Declarations = nil
	for _, d := range program.Root().Declarations {
		adoption, isImport := d.(*ir.Import)
		switch {
		case !isImport:
			root.Declarations = append(root.Declarations, d)
		case !deployed[adoption.To.String()]:
			root.Declarations = append(root.Declarations, &ir.Unconverted{
				Node: adoption.Node, Reason: "the state has nothing at " + adoption.To.String() + ", which this imports",
				Advice: "Apply the import with Terraform, or delete the block, and convert again.",
			})
		}
	}
	copied.Modules = slices.Concat([]*ir.Module{&root}, program.Modules[1:])
	return &copied, t
}

func (t *takeover) preamble() []plan.Stmt {
	if t == nil {
		return nil
	}
	return []plan.Stmt{
		&plan.Do{Origin: remark("Hold on to the names and values that Terraform generated. This stays."), Call: call(plan.HelperUseKept, nothingType)},
		&plan.Do{Origin: remark("Take over what Terraform deployed. Delete this after the first `pulumi up`: see README.md."), Call: call(plan.HelperImportAll, nothingType)},
	}
}

func (t *takeover) noteCommand(d *ir.Resource, name string, provisioner *ir.Provisioner) {
	if command := (provisioning{name, provisioner}); t != nil && !provisioner.OnDestroy && !slices.Contains(t.commands[d], command) {
		t.commands[d] = append(t.commands[d], command)
	}
}

// orKept has a result that cannot be imported read from the stack's table, where that has it.
func (t *takeover) orKept(get *plan.Get, sdk *plan.SDK) plan.Expr {
	if t == nil || get.Of.Type().Kind != plan.Resource || !slices.Contains(importid.For(sdk.Type.Name).Keep, get.Name) {
		return get
	}
	return call(plan.HelperKept, get.T, get.Of, text(get.Property.Pulumi), get)
}
