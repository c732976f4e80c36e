package transpile

import (
	"slices"

	"github.com/stackferry/stackferry/internal/parse/state"
	"github.com/stackferry/stackferry/ir"
)

// readState returns the instances in opts.State, which are nil only where no state is given.
func readState(program *ir.Program, opts Options) ([]*state.Instance, error) {
	if opts.State == nil {
		return nil, nil
	}
	instances, err := state.Parse(opts.State)
	if err != nil {
		return nil, refusal("the state cannot be read: "+err.Error(), "Give the output of `terraform state pull`.")
	}
	isPlaced := func(p state.Placement) bool { return p.Resource != nil }
	if !slices.ContainsFunc(state.Locate(program.Root(), instances), isPlaced) {
		return nil, refusal("the state has none of the configuration's resources", "Check that it comes from this folder, and from the right workspace.")
	}
	return instances, nil
}

func refusal(summary, advice string) error {
	return ir.Diagnostics{{Severity: ir.SeverityError, Summary: summary, Advice: advice}}
}

// checkState refuses a state where there is no one Pulumi stack to take it over.
func (c *conversion) checkState() {
	isNamed := func(set *ir.ValueSet) bool { return set.Name != "" }
	switch first := slices.IndexFunc(c.program.Values, isNamed); {
	case c.opts.State == nil:
	case isTemplate(c.program):
		c.fail("an ARM template has no Terraform state", "Use --adopt to take over its resources.")
	case !isPulumi(c.opts.To):
		c.fail("only a Pulumi program takes over a state", "Leave out --state. Terraform goes on using the state that it has.")
	case first >= 0 && slices.ContainsFunc(c.program.Values[first+1:], isNamed):
		c.fail("a state belongs to one stack, and each file of values makes a stack", "Give only the --var-file that this state was applied with.")
	}
}

func isPulumi(target Target) bool {
	return target == PulumiTypeScript || target == PulumiPython || target == PulumiGo
}
