package pulumi

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/emit"
	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
	"github.com/stackferry/stackferry/internal/shell"
)

func tablePath(t *plan.Takeover, table string) string {
	return fmt.Sprintf("%s/%s.%s.json", plan.TakeoverFolder, t.Stack, table)
}

// takeoverFiles writes the tables that the helpers read.
func takeoverFiles(t *plan.Takeover) (files []emit.File) {
	if t == nil {
		return nil
	}
	add := func(name string, table any) {
		var text bytes.Buffer
		encoder := json.NewEncoder(&text)
		encoder.SetEscapeHTML(false)
		encoder.SetIndent("", "  ")
		_ = encoder.Encode(table) // what was decoded from JSON encodes
		files = append(files, emit.File{Path: tablePath(t, name), Data: text.Bytes(), Role: emit.Support, Private: name == "secrets"})
	}
	add("imports", t.Imports)
	add("kept", t.Kept)
	if len(t.Secrets) > 0 {
		add("secrets", t.Secrets)
	}
	// The project's own .gitignore may be one that the configuration reads.
	return append(files, emit.File{Path: plan.TakeoverFolder + "/.gitignore", Data: []byte("*.secrets.json\n"), Role: emit.Support})
}

// importStatements are how each language spells the call of plan.HelperImportAll.
var importStatements = map[Language]string{TypeScript: "importFromTerraform", Python: "import_from_terraform", Go: "ImportFromTerraform"}

// takeoverSteps is the part of the README that leads from Terraform's state to Pulumi's.
func takeoverSteps(t *plan.Takeover, language Language) string {
	imports, keepsSecrets := 0, false
	for row := range maps.Values(t.Imports) {
		if row.Import != "" || row.Secrets != nil {
			imports++
		}
	}
	for row := range maps.Values(t.Kept) {
		keepsSecrets = keepsSecrets || row.Secrets != nil
	}
	steps := []string{
		"In the Terraform folder, `terraform plan` must show no changes. If it shows any, apply them and convert again with the new state. " +
			"From here on nobody may run `terraform apply` or `terraform destroy`: stop any pipeline that does.",
		fmt.Sprintf("Run the commands above. `pulumi preview --diff` must show %d to import, one more for each id that you add, and nothing to replace or delete. "+
			"It may create only the stack, providers, components, commands, and resources that live in no cloud, such as those of `random`, `tls`, `null` and `local`. "+
			"No provisioner runs again. Any other create, or too few imports, means that the config differs from Terraform's variables, "+
			"or that the state is another stack's. Read each update: it will be applied.", imports),
		"Run `pulumi up`. What it imports is protected, so it fails sooner than replace anything. " +
			fmt.Sprintf("If an argument that the provider cannot read back forces a replacement, add it to `ignoreChanges` in the resource's row of `%s`.", tablePath(t, "kept")),
	}
	secrets := tablePath(t, "secrets")
	if keepsSecrets {
		steps = append(steps, fmt.Sprintf("Move the kept secrets into the stack's encrypted config:\n\n   ```sh\n   pulumi config set --secret %s < %s\n   ```\n", plan.SecretsKey, secrets))
	}
	spent := "`" + tablePath(t, "imports") + "`"
	if len(t.Secrets) > 0 {
		spent += " and `" + secrets + "`"
	}
	steps = append(steps,
		fmt.Sprintf("Delete the call of `%s` from the program, and then %s. Run `pulumi up`, which only lifts the protection. "+
			"`pulumi preview --expect-no-changes` must now succeed. Commit `%s`: the program goes on reading it.", importStatements[language], spent, tablePath(t, "kept")),
		"Retire the old state, in the Terraform folder. This makes Terraform forget its objects and destroys none. Keep the copy as you would a password.\n\n"+
			"   ```sh\n   (umask 077 && terraform state pull > retired.tfstate)\n   terraform state list | tr '\\n' '\\0' | xargs -0 terraform state rm\n   ```\n\n"+
			"   Then delete the configuration, which would otherwise create everything again. Whatever reads this state's outputs with `terraform_remote_state` must move to the stack's.")
	if len(t.Tainted) > 0 {
		command := "pulumi up"
		for _, urn := range slices.Sorted(slices.Values(t.Tainted)) {
			command += " --replace " + shell.Path(urn)
		}
		steps = append(steps, "Replace what Terraform had as tainted:\n\n   ```sh\n   "+command+"\n   ```")
	}
	var text strings.Builder
	fmt.Fprintf(&text, "## Taking over from Terraform\n\nThe stack `%s` takes over the objects in the state that was converted. Any other stack refuses to run until step %d is done.\n\n",
		t.Stack, map[bool]int{false: 4, true: 5}[keepsSecrets])
	for i, step := range steps {
		fmt.Fprintf(&text, "%d. %s\n", i+1, step)
	}
	if len(t.Secrets) > 0 {
		fmt.Fprintf(&text, "\nOnly `%s` holds secrets from the state, and Git ignores it. Pulumi treats no import id as a secret: "+
			"an imported password may show in its output and stands unencrypted in its state, so rotate it once you are done.\n", secrets)
	}
	return text.String()
}

// adoptionCalls are how each language spells the import option, and the call of plan.HelperAdopt.
var adoptionCalls = map[Language][2]string{TypeScript: {"import", "adopt"}, Python: {"import_", "tf.adopt"}, Go: {"Import", "tf.Adopt"}}

// adoptionSteps is the part of the README for a program that imports the resources of an ARM template.
func adoptionSteps(language Language) string {
	return fmt.Sprintf("## Taking over from ARM\n\n"+
		"1. Stop any pipeline that deploys the template. Give the stack the subscription, the resource group and the parameter values of the last deployment: the ids are made from them.\n"+
		"2. Run the commands above. `pulumi preview --diff` must show an import for each resource, and nothing to replace or delete. "+
		"It may create only the stack, providers and components. A resource that is not found means that a value differs. Read each update: it will be applied.\n"+
		"3. Run `pulumi up`.\n"+
		"4. Delete each `%s` option and each call of `%s` from the program. Until then no stack can create these resources. `pulumi preview --expect-no-changes` must now succeed.\n"+
		"5. %s\n", adoptionCalls[language][0], adoptionCalls[language][1], emit.RetireTemplate)
}
