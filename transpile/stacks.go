package transpile

import (
	"fmt"
	"maps"
	"strings"

	"github.com/stackferry/stackferry/emit"
	"github.com/stackferry/stackferry/internal/cdktf"
	"github.com/stackferry/stackferry/ir"
)

// findStacks looks for the output of CDKTF at the path. A lone stack then stands in for it.
func (c *conversion) findStacks() {
	var err error
	if c.stacks, err = cdktf.Stacks(c.fsys, c.opts.Path); err != nil {
		c.fail(err.Error(), "")
	}
	if len(c.stacks) == 1 {
		c.opts.Path, c.stacks = c.stacks[0].Dir, nil
	}
}

// refuseStacks is for the calls that give one program.
func (c *conversion) refuseStacks() {
	if len(c.stacks) > 0 {
		c.fail(fmt.Sprintf("there are %d stacks, and each is a program of its own", len(c.stacks)),
			fmt.Sprintf("Give the folder of one, such as %s.", c.stacks[0].Dir))
	}
}

// convert converts the one configuration, or each stack into a folder of its own.
func (c *conversion) convert() {
	if len(c.stacks) == 0 {
		c.run(c.parse, c.validate, c.emit, c.noteStateReads)
		return
	}
	if c.opts.State != nil {
		c.refuseStacks()
		return
	}
	c.output, c.stackSources = &emit.Output{}, map[string][]byte{}
	for _, stack := range c.stacks {
		one := &conversion{ctx: c.ctx, opts: c.opts, fsys: c.fsys, target: c.target, catalog: c.catalog}
		one.opts.Path = stack.Dir
		one.convert()
		c.diagnostics = append(c.diagnostics, one.diagnostics...)
		maps.Copy(c.stackSources, sourcesToShow(one.program))
		if !one.failed() {
			stack.Join(c.output, one.output)
		}
	}
}

// noteStateReads warns that a stack goes on reading Terraform's state, which other targets do not write.
func (c *conversion) noteStateReads() {
	if c.opts.To == HCL || c.opts.To == TerraformJSON {
		return
	}
	for _, r := range ir.All[*ir.Resource](c.program.Root()) {
		other, crossesStacks := strings.CutPrefix(r.Name, "cross-stack-reference-input-")
		if crossesStacks && r.Type == "terraform_remote_state" {
			c.diagnostics = append(c.diagnostics, ir.Diagnostic{
				Severity: ir.SeverityNote, Range: r.Range,
				Summary: fmt.Sprintf("the stack %s reads the outputs of %s from Terraform's state", c.program.Name, other),
				Advice:  fmt.Sprintf("Once Terraform no longer deploys %s, read them from its new stack instead.", other),
			})
		}
	}
}

// noteUnseenProject is for a stack whose variables may have values in a folder that cannot be read.
func noteUnseenProject(program *ir.Program) ir.Diagnostics {
	for _, input := range ir.All[*ir.Input](program.Root()) {
		if input.Default != nil {
			return ir.Diagnostics{{
				Severity: ir.SeverityNote,
				Summary:  "the CDKTF project's folder was not found, so values in its terraform.tfvars and *.auto.tfvars are not carried over",
				Advice:   "If it has such files, give the folder that holds cdktf.json. Without them the variables have their defaults.",
			}}
		}
	}
	return nil
}
