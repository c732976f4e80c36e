package terraform

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/stackferry/stackferry/internal/parse/source"
	"github.com/stackferry/stackferry/ir"
)

// maxFilesToRecognize bounds the search for a reason why a folder has no configuration.
const maxFilesToRecognize = 50

const giveTheFolder = "Give the folder that holds the .tf files."

// recognize says what a file is if it is not a configuration, and what to do about it.
func recognize(name string, text []byte) (kind, advice string) {
	var keys map[string]json.RawMessage
	_ = json.Unmarshal(text, &keys) // text that is not JSON has no keys
	has := func(key string) bool { return keys[key] != nil }
	hasLine := func(start string) bool {
		return bytes.HasPrefix(text, []byte(start)) || bytes.Contains(text, []byte("\n"+start))
	}
	switch {
	case hasAnySuffix(name, ".bicep", ".bicepparam"), hasLine("targetScope "), hasLine("param ") && hasLine("resource "):
		return "a Bicep file", "Run `bicep build` on it, and convert the ARM template that it writes."
	case hasAnySuffix(name, ".tfvars", ".tfvars.json"):
		return "a file of variable values", giveTheFolder + " Name this file with --var-file."
	case hasAnySuffix(name, ".tfplan"), has("planned_values"), bytes.HasPrefix(text, []byte("PK")) && bytes.Contains(text, []byte("tfplan")):
		return "a Terraform plan", giveTheFolder
	case hasAnySuffix(name, ".tfstate", ".tfstate.backup"), has("terraform_version"):
		return "a Terraform state file", giveTheFolder
	case has("AWSTemplateFormatVersion"), has("Resources"), hasLine("AWSTemplateFormatVersion:"), hasLine("Resources:"):
		return "a CloudFormation template", "Stackferry reads Terraform and ARM templates, not CloudFormation."
	case bytes.Contains(keys["$schema"], []byte("eploymentParameters")):
		return "an ARM parameter file", "Give the ARM template that it belongs to."
	case bytes.Contains(keys["$schema"], []byte("eploymentTemplate")):
		return "an ARM template", "Convert it with --from arm."
	case path.Base(name) == "cdktf.json":
		return "the settings of a CDKTF project", "Run `cdktf synth`, and convert the cdktf.out folder."
	case path.Base(name) == "terragrunt.hcl":
		return "a Terragrunt configuration", "Convert the Terraform module that its source names."
	case hasAnySuffix(name, ".tofu", ".tofu.json"):
		return "an OpenTofu file", "Rename it to end in .tf or .tf.json."
	}
	return "", ""
}

// refuseOtherKind reports a file that is known to be something else than a configuration.
func (p *parser) refuseOtherKind(name string) bool {
	if isConfiguration(path.Base(name)) {
		return false
	}
	text, _ := source.Read(p.fsys, name) // an unreadable file may still be known by its name
	kind, advice := recognize(name, text)
	if kind != "" {
		p.fail(ir.Range{File: name}, "this is "+kind+", not a Terraform configuration", advice)
	}
	return kind != ""
}

// refuseFolder reports a folder that has no configuration, with the best hint that its entries give.
func (p *parser) refuseFolder(entries []fs.DirEntry) {
	const summary = "the folder has no .tf or .tf.json file"
	at := ir.Range{File: p.rootFolder}
	var below []string
	for _, entry := range entries[:min(len(entries), maxFilesToRecognize)] {
		name := path.Join(p.rootFolder, entry.Name())
		if entry.IsDir() {
			if inner, _ := fs.ReadDir(p.fsys, name); len(configurationFiles(name, inner)) > 0 {
				below = append(below, entry.Name())
			}
			continue
		}
		text, _ := source.Read(p.fsys, name)
		if kind, advice := recognize(name, text); kind != "" {
			p.fail(at, fmt.Sprintf("%s, and %s is %s", summary, entry.Name(), kind), advice)
			return
		}
	}
	if len(below) > 0 {
		p.fail(at, summary, "Give one of the folders in it that do: "+strings.Join(below, ", ")+".")
		return
	}
	p.fail(at, summary, giveTheFolder)
}
