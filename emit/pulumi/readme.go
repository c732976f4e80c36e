package pulumi

import (
	"fmt"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/emit"
	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
	"github.com/stackferry/stackferry/ir"
)

// nextSteps lists the commands that lead to a preview of each stack. Pulumi asks for each value that they set.
func nextSteps(program *plan.Program) []string {
	steps := []string{"pulumi install"}
	for _, stack := range program.Stacks {
		if program.Takeover != nil && stack.Name != program.Takeover.Stack {
			continue
		}
		steps = append(steps, "pulumi stack init "+stack.Name)
		for _, key := range stack.Missing {
			steps = append(steps, "pulumi config set "+key)
		}
		for _, key := range stack.Secrets {
			steps = append(steps, "pulumi config set --secret "+key)
		}
		steps = append(steps, "pulumi preview")
	}
	return steps
}

func readme(program *plan.Program, opts Options, output *emit.Output) string {
	var text strings.Builder
	fmt.Fprintf(&text, "# %s\n\nA Pulumi program in %s, converted by Stackferry.\n\n", program.Name, opts.Language)
	fmt.Fprintf(&text, "```sh\n%s\n```\n\n", strings.Join(output.NextSteps, "\n"))
	switch {
	case program.Takeover != nil:
		text.WriteString(takeoverSteps(program.Takeover, opts.Language))
	case opts.Adopt:
		text.WriteString(adoptionSteps(opts.Language))
	default:
		text.WriteString("A new stack is empty, so `pulumi up` creates everything anew. It does not take over what is already deployed.\n")
	}
	for _, section := range []struct {
		severity ir.Severity
		heading  string
	}{
		{ir.SeverityGap, "## Not converted\n\nThe program stops until these are written, and its calls of `gap` are removed.\n\n"},
		{ir.SeverityNote, "## Notes\n\n"},
	} {
		var lines []string
		for _, d := range output.Diagnostics {
			line := strings.Join(strings.Fields(fmt.Sprintf("- `%s`: %s. %s", d.Range.Place(), d.Summary, d.Advice)), " ")
			if d.Severity == section.severity && !slices.Contains(lines, line) {
				lines = append(lines, line)
			}
		}
		if len(lines) > 0 {
			fmt.Fprintf(&text, "\n%s%s\n", section.heading, strings.Join(lines, "\n"))
		}
	}
	return text.String()
}
