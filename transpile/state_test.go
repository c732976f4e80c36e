package transpile_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/ir"
	"github.com/stackferry/stackferry/transpile"
)

// stateOf writes a state. Each object is "type.name" and the JSON of its instances.
func stateOf(objects ...string) []byte {
	for i, object := range objects {
		address, instances, _ := strings.Cut(object, " ")
		typ, name, _ := strings.Cut(address, ".")
		objects[i] = fmt.Sprintf(`{"mode": "managed", "type": %q, "name": %q, "instances": [%s]}`, typ, name, instances)
	}
	return []byte(`{"version": 4, "resources": [` + strings.Join(objects, ",") + `]}`)
}

type takenOver struct {
	*transpile.Result
	t *testing.T
}

func takeOver(t *testing.T, source string, objects ...string) takenOver {
	t.Helper()
	result, err := transpile.Convert(t.Context(), fstest.MapFS{"main.tf": {Data: []byte(source)}},
		transpile.Options{To: transpile.PulumiTypeScript, State: stateOf(objects...)})
	require.NoError(t, err)
	return takenOver{result, t}
}

func (r takenOver) file(path string) string {
	for _, file := range r.Files {
		if file.Path == path {
			return string(file.Data)
		}
	}
	require.Fail(r.t, "no file "+path)
	return ""
}

// table gives the rows as JSON without their addresses, by the names of their resources.
func (r takenOver) table(name string) map[string]string {
	var rows map[string]map[string]any
	require.NoError(r.t, json.Unmarshal([]byte(r.file("from-terraform/dev."+name+".json")), &rows))
	byName := map[string]string{}
	for urn, row := range rows {
		delete(row, "address")
		text, err := json.Marshal(row)
		require.NoError(r.t, err)
		byName[urn[strings.LastIndex(urn, "::")+2:]] = string(text)
	}
	return byName
}

func (r takenOver) said(severity ir.Severity) (summaries []string) {
	for _, d := range r.Diagnostics {
		if d.Severity == severity {
			summaries = append(summaries, d.Summary)
		}
	}
	return summaries
}

func TestStateKeepsSecretsInOneFile(t *testing.T) {
	r := takeOver(t, `
		variable "name" { sensitive = true }
		resource "random_password" "admin" { length = 9 }
		resource "tls_private_key" "ssh" { algorithm = "ED25519" }
		resource "aws_iam_role" "named" {
		  name               = var.name
		  assume_role_policy = tls_private_key.ssh.public_key_pem
		}`,
		`random_password.admin {"attributes": {"result": "hunter2-a", "special": true, "min_lower": 0, "keepers": null}}`,
		`tls_private_key.ssh {"attributes": {"private_key_pem": "hunter2-b", "public_key_pem": "PUBLIC"}}`,
		`aws_iam_role.named {"attributes": {"name": "tf-hunter2-c"}, "sensitive_attributes": [[{"type": "get_attr", "value": "name"}]]}`)
	for _, file := range r.Files {
		isSecrets := file.Path == "from-terraform/dev.secrets.json"
		assert.Equal(t, isSecrets, file.Private, file.Path)
		assert.Equal(t, isSecrets, strings.Contains(string(file.Data), "hunter2"), file.Path)
	}
	assert.NotContains(t, fmt.Sprintf("%#v", r.Diagnostics), "hunter2")
	assert.Equal(t, map[string]string{
		"admin": `{"import":"hunter2-a"}`, "ssh": `{"privateKeyPem":"hunter2-b"}`, "named": `{"import":"tf-hunter2-c"}`,
	}, r.table("secrets"))
	assert.Equal(t, map[string]string{"ssh": `{"secrets":["privateKeyPem"],"values":{"publicKeyPem":"PUBLIC"}}`}, r.table("kept"))
	assert.Equal(t, "*.secrets.json\n", r.file("from-terraform/.gitignore"))
	assert.Contains(t, r.file("index.ts"), `keptValue(sshPrivateKey, "publicKeyPem", sshPrivateKey.publicKeyPem)`)
	assert.Contains(t, r.file("README.md"), "pulumi config set --secret terraform_kept_secrets < from-terraform/dev.secrets.json")
}

func TestStateWithLooseEnds(t *testing.T) {
	r := takeOver(t, `
		variable "on" { default = true }
		resource "aws_vpc" "main" {
		  count  = var.on ? 1 : 0
		  region = "eu-north-1"
		}
		resource "aws_vpc" "new" {}
		resource "aws_iam_policy_attachment" "all" {
		  name       = "all"
		  policy_arn = "arn"
		}
		resource "terraform_data" "setup" {
		  connection { host = "example" }
		  provisioner "local-exec" { command = "seed" }
		  provisioner "file" {
		    content     = "a"
		    destination = "b"
		  }
		  provisioner "local-exec" {
		    when    = destroy
		    command = "forget"
		  }
		}
		import {
		  to = aws_vpc.main[0]
		  id = "vpc-stale"
		}
		import {
		  to = aws_vpc.new
		  id = "vpc-pending"
		}`,
		`aws_vpc.main {"index_key": 0, "status": "tainted", "attributes": {"id": "vpc-1", "region": "eu-north-1"}},
			{"index_key": 0, "deposed": "1", "attributes": {"id": "vpc-0"}}, {"index_key": 1, "attributes": {"id": "vpc-2"}}`,
		`aws_iam_policy_attachment.all {"attributes": {"id": "all"}}`, `terraform_data.setup {"attributes": {"id": "1"}}`)
	rows := r.table("imports")
	assert.Len(t, rows, 4)
	assert.JSONEq(t, `{"import":"vpc-1@eu-north-1"}`, rows["main"])
	assert.JSONEq(t, `{"omit":["create"]}`, rows["setup-provisioner"])
	assert.Contains(t, rows["setup-provisioner2"], `"todo"`)
	assert.Contains(t, rows["all"], `"todo"`)
	assert.Equal(t, []string{
		"no id is known that imports aws_iam_policy_attachment.all", "Pulumi would copy this to terraform_data.setup a second time",
		"the state has nothing at aws_vpc.new, which this imports",
	}, r.said(ir.SeverityGap))
	assert.Equal(t, []string{
		"the state has an old object of aws_vpc.main[0] that Terraform failed to destroy, and Pulumi does not take it over",
		"the state has aws_vpc.main[1] and the configuration does not, so Pulumi does not take it over",
		"aws_vpc.main[0] is tainted, and Pulumi takes it over as it is",
	}, r.said(ir.SeverityNote))
	assert.NotContains(t, r.file("index.ts"), "vpc-stale")
	assert.Contains(t, r.file("README.md"), "pulumi up --replace 'urn:pulumi:dev::infrastructure::aws:ec2/vpc:Vpc::main'")
}

func TestStatePinsGeneratedNames(t *testing.T) {
	r := takeOver(t, `
		variable "name" { default = null }
		resource "aws_s3_bucket" "unnamed" {}
		resource "aws_s3_bucket" "named" { bucket = "terraform-logs" }
		resource "aws_s3_bucket" "chosen" { bucket = var.name }
		resource "aws_s3_bucket" "prefixed" { bucket_prefix = "logs-" }`,
		`aws_s3_bucket.unnamed {"attributes": {"bucket": "terraform-1", "bucket_prefix": "terraform-"}}`,
		`aws_s3_bucket.named {"attributes": {"bucket": "terraform-logs"}}`, `aws_s3_bucket.chosen {"attributes": {"bucket": "mine"}}`,
		`aws_s3_bucket.prefixed {"attributes": {"bucket": "logs-1", "bucket_prefix": "logs-"}}`)
	assert.Equal(t, map[string]string{
		"unnamed": `{"defaults":{"bucket":"terraform-1"}}`, "prefixed": `{"ignoreChanges":["bucket","bucketPrefix"]}`,
	}, r.table("kept"))
}

func TestStateBelongsToOneStack(t *testing.T) {
	fsys := fstest.MapFS{"main.tf": {Data: []byte(`resource "aws_vpc" "main" {}`)}, "prod.tfvars": {}, "test.tfvars": {}}
	opts := transpile.Options{To: transpile.PulumiPython, State: stateOf(`aws_vpc.main {"attributes": {"id": "vpc-1"}}`), VarFiles: []string{"prod.tfvars"}}
	result, err := transpile.Convert(t.Context(), fsys, opts)
	require.NoError(t, err)
	assert.Contains(t, takenOver{result, t}.file("from-terraform/prod.imports.json"), "urn:pulumi:prod::")
	assert.Equal(t, []string{"pulumi install", "pulumi stack init prod", "pulumi preview"}, result.NextSteps)

	for want, change := range map[string]func(*transpile.Options){
		"a state belongs to one stack":          func(o *transpile.Options) { o.VarFiles = []string{"prod.tfvars", "test.tfvars"} },
		"only a Pulumi program":                 func(o *transpile.Options) { o.To = transpile.HCL },
		"the state cannot be read: it is empty": func(o *transpile.Options) { o.State = []byte{} },
		"none of the configuration's resources": func(o *transpile.Options) { o.State = stateOf(`aws_vpc.other {"attributes": {}}`) },
	} {
		changed := opts
		change(&changed)
		_, err := transpile.Convert(t.Context(), fsys, changed)
		assert.ErrorContains(t, err, want)
	}
}

func TestAdoptionSteps(t *testing.T) {
	fsys := fstest.MapFS{"azuredeploy.json": {Data: []byte(`{
		"$schema": "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#", "contentVersion": "1.0.0.0",
		"resources": [{"type": "Microsoft.Network/routeTables", "apiVersion": "2023-04-01", "name": "routes", "location": "westeurope"}]}`)}}
	for _, target := range transpile.Targets() {
		if target == transpile.ARM {
			continue
		}
		result, err := transpile.Convert(t.Context(), fsys, transpile.Options{To: target, Adopt: true})
		require.NoError(t, err, target)
		readme := takenOver{result, t}.file("README.md")
		assert.Contains(t, readme, "Retire the template", target)
		assert.NotContains(t, readme, "creates everything anew", target)
	}
}
