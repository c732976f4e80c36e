package transpile

import (
	"strings"

	"github.com/stackferry/stackferry/emit"
)

// addAdoptionSteps gives a configuration that imports the resources of an ARM template its README.
func addAdoptionSteps(output *emit.Output) {
	text := "# Taking over from ARM\n\n```sh\n" + strings.Join(output.NextSteps, "\n") + "\n```\n\n" +
		"1. Stop any pipeline that deploys the template. Give Terraform the subscription, the resource group and the parameter values of the last deployment: the ids are made from them.\n" +
		"2. Run the commands above. The plan must show an import for each resource, `0 to add` and `0 to destroy`. " +
		"A resource that is not found means that a value differs. Read each change: it will be applied.\n" +
		"3. Run `terraform apply`.\n" +
		"4. Delete the `import` blocks. Until then no other workspace can create these resources. `terraform plan -detailed-exitcode` must now exit with 0.\n" +
		"5. " + emit.RetireTemplate + "\n"
	output.Files = append(output.Files, emit.File{Path: "README.md", Data: []byte(text), Role: emit.Support})
}
