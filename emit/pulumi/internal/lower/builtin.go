package lower

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
	"github.com/stackferry/stackferry/ir"
)

// terraformData makes a command that runs nothing: it has an id, and is replaced when its triggers change.
func (s *scope) terraformData(d *ir.Resource) {
	body := &ir.Object{Range: d.Range}
	for _, item := range d.Body.Items {
		switch item.Name {
		case "triggers_replace":
			body.Items = append(body.Items, &ir.Item{Node: item.Node, Name: "triggers", Value: &ir.List{Items: []ir.Expr{item.Value}}})
		case "input":
			s.waitFor([]ir.Expr{item.Value})
		default:
			s.gap(item.Range, fmt.Sprintf("terraform_data's %q is not converted", item.Name), byHand)
		}
	}
	lifecycle := d.Lifecycle
	lifecycle.IgnoreChanges = nil
	keepsInput := d.Lifecycle.IgnoreAllChanges
	for _, path := range d.Lifecycle.IgnoreChanges {
		if name, _ := stepName(path[0]); name == "triggers_replace" {
			lifecycle.IgnoreChanges = []cty.Path{cty.GetAttrPath("triggers")}
		} else {
			keepsInput = true
		}
	}
	if keepsInput && d.Body.Get("input") != nil {
		s.gap(d.Range, "this keeps its first input for good, which the program has no place to store", "Put that value into the stack's config.")
	}
	r := s.managed(d, &lifecycle, s.commandClass(localCommand), body)
	own := s.symbols[d]
	attributes := s.alongside(d, r, func(plan.Expr) plan.Expr {
		self := s.contexts[ir.Self]()
		setting := func(name string) plan.Expr {
			if e := d.Body.Get(name); e != nil {
				return s.as(e, anyType).settle()
			}
			return fit(null(), anyType)
		}
		return record([]plan.Entry{
			entry("id", s.attribute(self, "id").settle()),
			entry("input", setting("input")),
			entry("output", waitingFor(setting("input"), []plan.Expr{self.Expr})),
			entry("triggers_replace", setting("triggers_replace")),
		})
	})
	if s.isRead(d) {
		own.variable = s.define(partOf(d, ir.Node{Range: d.Range}), attributes, d.Name+"_data")
	}
	s.afterCreating(d, r)
	own.after = append(own.after, read(own.handle))
}

// remoteState reads another configuration's outputs through Pulumi's terraform package.
func (s *scope) remoteState(d *ir.Resource) {
	backend, _ := ir.TextOf(d.Body.Get("backend"))
	if backend == "cloud" {
		backend = "remote"
	}
	function := stateReaders()[backend]
	config, isObject := d.Body.Get("config").(*ir.Object)
	switch {
	case function == nil:
		s.leaveOut(d, fmt.Sprintf("Pulumi cannot read Terraform state from the backend %q", backend),
			"Convert that configuration too and read it with a StackReference, or pass its outputs as config.", d.Name)
		return
	case d.Body.Get("config") != nil && (!isObject || hasComputedKeys(config)) || hasValue(d.Body.Get("defaults")):
		s.leaveOut(d, "this remote state has defaults, or a config that is not written in place", "Write it without them, and convert again.", d.Name)
		return
	}
	body := &ir.Object{Range: d.Range}
	if isObject {
		body.Items = slices.Clone(config.Items)
	}
	if workspace := itemNamed(d.Body, "workspace"); workspace != nil && hasValue(workspace.Value) {
		body.Items = inWorkspace(body, backend, workspace)
	}
	if backend == "local" {
		s.note(d.Range, "the path of this state is now relative to the Pulumi project", "Check that it still leads to the file.")
	}
	s.lookupOf(d, &plan.SDK{Package: s.use(terraformPackage), Type: function, Block: function.Body, Lookup: true}, body)
}

// inWorkspace gives the arguments that read the state of one workspace. Not every function takes it by name.
func inWorkspace(config *ir.Object, backend string, workspace *ir.Item) []*ir.Item {
	setting := func(name, fallback string) ir.Expr { return cmp.Or(config.Get(name), irText(fallback)) }
	spaces, isObject := config.Get("workspaces").(*ir.Object)
	switch {
	case backend == "local":
		path := &ir.Conditional{
			Test: &ir.Binary{Op: ir.Equal, Left: workspace.Value, Right: irText("default")},
			Then: setting("path", "terraform.tfstate"),
			Else: &ir.Template{Parts: []ir.Expr{setting("workspace_dir", "terraform.tfstate.d"), irText("/"), workspace.Value, irText("/terraform.tfstate")}},
		}
		return []*ir.Item{{Node: workspace.Node, Name: "path", Value: path}}
	case backend == "remote" && isObject && spaces.Get("prefix") != nil:
		name := &ir.Item{Node: workspace.Node, Name: "name", Value: &ir.Template{Parts: []ir.Expr{spaces.Get("prefix"), workspace.Value}}}
		others := slices.DeleteFunc(config.Items, func(item *ir.Item) bool { return item.Name == "workspaces" })
		return append(others, &ir.Item{Node: workspace.Node, Name: "workspaces", Value: &ir.Object{Items: []*ir.Item{name}}})
	case backend == "remote" && isObject: // a workspace that is given by name is the only one
		return config.Items
	}
	return append(config.Items, workspace)
}
