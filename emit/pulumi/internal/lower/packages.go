package lower

import (
	"slices"
	"strings"
	"sync"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
	"github.com/stackferry/stackferry/internal/catalog"
)

// These packages stand for features of Terraform itself, so no provider's schema describes them.
var (
	commandPackage = catalog.Package{
		Name: "command", Version: "1.2.1", NPM: "@pulumi/command", PyPI: "pulumi-command", Python: "pulumi_command",
		Go: "github.com/pulumi/pulumi-command/sdk/go/command", GoModule: "github.com/pulumi/pulumi-command/sdk", GoVersion: "1.2.1",
	}
	terraformPackage = catalog.Package{
		Name: "terraform", Version: "6.1.0", NPM: "@pulumi/terraform", PyPI: "pulumi-terraform", Python: "pulumi_terraform",
		Go: "github.com/pulumi/pulumi-terraform/sdk/v6/go/terraform", GoModule: "github.com/pulumi/pulumi-terraform/sdk/v6", GoVersion: "6.1.0", NullableInputs: true,
	}
)

// fields describes arguments of one type. A name that ends in "!" is required.
func fields(t cty.Type, names string) (described []*catalog.Field) {
	for name := range strings.FieldsSeq(names) {
		name, required := strings.CutSuffix(name, "!")
		described = append(described, &catalog.Field{
			Name: name, Type: t, Pulumi: plan.CamelCase(plan.Words(name)), Input: true, Int: t == cty.Number,
			Required: required, InputRequired: required, Optional: !required, GoInputOptional: !required,
		})
	}
	return described
}

func nested(name string, shape *catalog.Block) []*catalog.Field {
	field := fields(cty.NilType, name)
	field[0].Nesting = catalog.NestSingle
	field[0].SetNested(shape)
	return field
}

func result(t cty.Type, name string) []*catalog.Field {
	return []*catalog.Field{{Name: name, Type: t, Pulumi: name, Output: true, Computed: true}}
}

func block(module, name string, groups ...[]*catalog.Field) *catalog.Block {
	all := slices.Concat(groups...)
	slices.SortFunc(all, func(a, b *catalog.Field) int { return strings.Compare(a.Name, b.Name) })
	return &catalog.Block{Name: name, GoName: name, Module: []string{module}, Input: true, Fields: all}
}

func member(name, pkg, module, member string, groups ...[]*catalog.Field) *catalog.Type {
	t := &catalog.Type{
		Name: name, Token: pkg + ":" + module + ":" + member, Module: []string{module}, Body: block(module, "", groups...),
		Member: member, PythonName: member, GoName: strings.ToUpper(member[:1]) + member[1:],
	}
	if t.GoName != member {
		t.PythonName = catalog.PythonName(member)
	}
	return t
}

const (
	localCommand  = "local-exec"
	remoteCommand = "remote-exec"
	remoteCopy    = "file"
)

// commandClasses are the classes of the command package, by the provisioner that they stand for.
var commandClasses = sync.OnceValue(func() map[string]*catalog.Type {
	login := slices.Concat(fields(cty.String, "host! host_key password private_key user"), fields(cty.Number, "port dial_error_limit"))
	connection := nested("connection!", block("remote", "Connection", login, nested("proxy", block("remote", "ProxyConnection", login))))
	common := slices.Concat(result(cty.String, "id"), fields(cty.List(cty.DynamicPseudoType), "triggers"))
	run := fields(cty.String, "create update delete")
	source := fields(cty.String, "source!")
	source[0].Asset = catalog.FileAsset
	return map[string]*catalog.Type{
		localCommand: member("the local-exec provisioner", "command", "local", "Command", common, run,
			fields(cty.String, "dir"), fields(cty.List(cty.String), "interpreter"), fields(cty.Map(cty.String), "environment")),
		remoteCommand: member("the remote-exec provisioner", "command", "remote", "Command", common, run, connection, fields(cty.String, "stdin")),
		remoteCopy:    member("the file provisioner", "command", "remote", "CopyToRemote", common, connection, source, fields(cty.String, "remote_path!")),
	}
})

func (p *planner) commandClass(provisioner string) *plan.SDK {
	class := commandClasses()[provisioner]
	return &plan.SDK{Package: p.use(commandPackage), Type: class, Block: class.Body}
}

// stateReaders are the functions that read Terraform's state, by backend.
var stateReaders = sync.OnceValue(func() map[string]*catalog.Type {
	reader := func(function string, groups ...[]*catalog.Field) *catalog.Type {
		return member("terraform_remote_state", "terraform", "state", function, append(groups, result(cty.Map(cty.DynamicPseudoType), "outputs"))...)
	}
	return map[string]*catalog.Type{
		"local": reader("getLocalReference", fields(cty.String, "path workspace_dir")),
		"remote": reader("getRemoteReference", fields(cty.String, "hostname organization! token"),
			nested("workspaces!", block("state", "Workspaces", fields(cty.String, "name prefix")))),
		"s3": reader("getS3Reference",
			fields(cty.String, `access_key assume_role_policy bucket! endpoint external_id iam_endpoint key! kms_key_id profile region
				role_arn secret_key session_name shared_credentials_file sse_customer_key sts_endpoint token workspace workspace_key_prefix`),
			fields(cty.Bool, "encrypt force_path_style skip_credentials_validation skip_metadata_api_check skip_region_validation"),
			fields(cty.Number, "assume_role_duration_seconds max_retries")),
		"azurerm": reader("getAzureRMReference",
			fields(cty.String, `access_key client_certificate_password client_certificate_path client_id client_secret container_name!
				endpoint environment key! metadata_host msi_endpoint oidc_request_token oidc_request_url oidc_token oidc_token_file_path
				resource_group_name sas_token storage_account_name! subscription_id tenant_id workspace`),
			fields(cty.Bool, "use_azuread_auth use_msi use_oidc")),
	}
})
