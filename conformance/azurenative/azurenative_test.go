package azurenative

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/conformance/cloud"
	"github.com/stackferry/stackferry/conformance/pulumi"
	"github.com/stackferry/stackferry/conformance/tools"
	"github.com/stackferry/stackferry/ir"
	"github.com/stackferry/stackferry/transpile"
)

const (
	sdks    = "sdk-azure-native"
	groupID = "/subscriptions/sub/resourceGroups/group"
	// account has what Azure's own engine gives for uniqueString(groupID).
	account   = "logsrcgsaboml2cbg"
	accountID = groupID + "/providers/Microsoft.Storage/storageAccounts/" + account
)

func settings() pulumi.Settings {
	return pulumi.Settings{
		Config: map[string]any{"resourceGroupName": "group"}, Secrets: map[string]any{"password": "hidden"},
		Results: map[string]cloud.Object{
			"azure-native:authorization:getClientConfig": {"subscriptionId": "sub", "tenantId": "tenant"},
			"azure-native:resources:getResourceGroup":    {"location": "westeurope"},
			"azure-native:resources:getResource": {
				"properties": cloud.Object{"addressSpace": cloud.Object{"addressPrefixes": []any{"10.0.0.0/16"}}},
			},
			// The provider returns as a map the identities that it takes as a list.
			"azure-native:compute:VirtualMachine":               {"identity": cloud.Object{"userAssignedIdentities": cloud.Object{"agent-id": cloud.Object{}}}},
			"azure-native:resources:Resource":                   {"properties": cloud.Object{"serial": "S1"}},
			"azure-native:storage:StorageAccount":               {"id": accountID, "name": account, "primaryEndpoints": cloud.Object{"blob": "https://blob/"}},
			"azure-native:storage:listStorageAccountKeys":       {"keys": []any{cloud.Object{"value": "one"}, cloud.Object{"value": "two"}}},
			"azure-native:managedidentity:UserAssignedIdentity": {"id": "agent-id", "principalId": "principal"},
		},
	}
}

func convert(t *testing.T, language pulumi.Language) *pulumi.Project {
	t.Helper()
	project := pulumi.Convert(t, language, os.DirFS("testdata"), transpile.Options{Path: "azuredeploy.json", Adopt: true})
	require.False(t, project.Result.Diagnostics.Has(ir.SeverityGap), "%v", project.Result.Diagnostics)
	return project
}

func TestTypeScript(t *testing.T) {
	project := convert(t, pulumi.TypeScript)
	scope := filepath.Join(project.Dir, "node_modules", "@pulumi")
	require.NoError(t, os.MkdirAll(scope, 0o755))
	require.NoError(t, os.Symlink(tools.Path(t, sdks, "node_modules", "@pulumi", "azure-native"), filepath.Join(scope, "azure-native")))
	assert.NoError(t, pulumi.Check(t, project)[project])
	checkDeployment(t, project.Deploy(t, settings()))

	// What is taken apart as the program runs must not lose a key.
	strange := settings()
	strange.Config["disks"] = []any{cloud.Object{"lun": 0, "createOption": "Empty", "colour": "red"}}
	assert.ErrorContains(t, project.Run(t, strange).Err, "dataDisks may only have the keys")
}

func TestPython(t *testing.T) {
	t.Setenv("PYTHONPATH", tools.Path(t, sdks, "python"))
	checkDeployment(t, convert(t, pulumi.Python).Deploy(t, settings()))
}

// The wanted values are those of Azure's own engine, for texts that end in each part of a block of the hash.
func TestUniqueString(t *testing.T) {
	template := pulumi.Files(map[string]string{"azuredeploy.json": `{
		"$schema": "https://schema.management.azure.com/schemas/2019-04-01/deploymentTemplate.json#", "contentVersion": "1.0.0.0",
		"parameters": {"texts": {"type": "array", "defaultValue": ["", "a", "abcde", "abcd-efg"]}, "city": {"type": "string", "defaultValue": "zürich"}},
		"resources": [],
		"outputs": {
			"each": {"type": "array", "value": "[map(parameters('texts'), lambda('text', uniqueString(lambdaVariables('text'))))]"},
			"several": {"type": "string", "value": "[uniqueString(parameters('city'), '東京')]"}
		}}`})
	for _, language := range []pulumi.Language{pulumi.TypeScript, pulumi.Python, pulumi.Go} {
		run := pulumi.Convert(t, language, template, transpile.Options{Path: "azuredeploy.json"}).Deploy(t, pulumi.Settings{
			Config: map[string]any{"resourceGroupName": "group"},
		})
		assert.Equal(t, cloud.Object{"each": []any{"aaaaaaaaaaaaa", "eveiun73364hy", "5a3qs7ylzrs64", "3sstyw2usxljg"}, "several": "3phd2nxnalwj2"},
			run.Outputs, language.Target())
	}
}

func only(t *testing.T, run *pulumi.Run, token string) *pulumi.Resource {
	t.Helper()
	found := run.OfType("azure-native:" + token)
	require.Len(t, found, 1, token)
	return found[0]
}

// withoutNulls drops the properties that Python sends as null, which to Azure are unset.
func withoutNulls(value any) any {
	switch value := value.(type) {
	case cloud.Object:
		for key, item := range value {
			if withoutNulls(item) == nil {
				delete(value, key)
			}
		}
	case []any:
		for _, item := range value {
			withoutNulls(item)
		}
	}
	return value
}

func checkDeployment(t *testing.T, run *pulumi.Run) {
	inputs := func(want string, r *pulumi.Resource) {
		t.Helper()
		assert.JSONEq(t, want, cloud.JSON(withoutNulls(r.Inputs)), r.Name)
	}
	storage, network := only(t, run, "storage:StorageAccount"), only(t, run, "network:VirtualNetwork")
	inputs(`{"accountName": "`+account+`", "resourceGroupName": "group", "location": "westeurope", "kind": "StorageV2",
		"sku": {"name": "Standard_LRS"}, "accessTier": "Cool", "enableHttpsTrafficOnly": false,
		"networkRuleSet": {"defaultAction": "Deny", "bypass": "None", "ipRules": [{"iPAddressOrRange": "192.0.2.0/24", "action": "Allow"}]}}`, storage)
	container := only(t, run, "storage:BlobContainer")
	inputs(`{"accountName": "`+account+`", "containerName": "boot", "resourceGroupName": "group"}`, container)
	assert.Contains(t, container.Dependencies, storage)
	assert.JSONEq(t, `[{"name": "front", "addressPrefix": "10.0.0.0/24", "privateEndpointNetworkPolicies": "Enabled",
		"privateLinkServiceNetworkPolicies": "Disabled"}]`, cloud.JSON(network.Inputs["subnets"]))
	assert.EqualValues(t, 10, only(t, run, "network:PublicIPAddress").Inputs["idleTimeoutInMinutes"])
	assignment := only(t, run, "authorization:RoleAssignment")
	assert.Equal(t, accountID, assignment.Inputs["scope"])
	assert.Equal(t, "principal", assignment.Inputs["principalId"])

	machines := run.OfType("azure-native:compute:VirtualMachine")
	require.Len(t, machines, 2)
	inputs(`{"vmName": "vm1", "resourceGroupName": "group", "location": "westeurope", "zones": ["2"],
		"identity": {"type": "UserAssigned", "userAssignedIdentities": ["agent-id"]},
		"osProfile": {"adminUsername": "ops", "adminPassword": "hidden"},
		"storageProfile": {"imageReference": {"publisher": "Canonical", "offer": "ubuntu", "sku": "server", "version": "latest"},
			"dataDisks": [{"lun": 0, "createOption": "Empty", "managedDisk": {"storageAccountType": "Premium_LRS"}}]},
		"diagnosticsProfile": {"bootDiagnostics": {"enabled": true, "storageUri": "https://blob/"}}}`, machines[1])
	assert.Equal(t, []string{"osProfile"}, machines[1].SecretInputs)
	assert.Contains(t, machines[1].Dependencies, network)
	extension := only(t, run, "compute:VirtualMachineExtension")
	inputs(`{"vmName": "vm0", "vmExtensionName": "logs", "resourceGroupName": "group", "location": "westeurope", "publisher": "Example",
		"type": "Logs", "settings": {"Keep_Case": [1, "two"]}, "protectedSettings": {"key": "two"}}`, extension)
	assert.Equal(t, []string{"protectedSettings"}, extension.SecretInputs)

	generic := run.OfType("azure-native:resources:Resource")
	require.Len(t, generic, 2)
	if generic[0].Inputs["resourceName"] != "guard" {
		generic[0], generic[1] = generic[1], generic[0]
	}
	inputs(`{"resourceName": "guard", "resourceGroupName": "group", "resourceProviderNamespace": "Microsoft.Network", "parentResourcePath": "",
		"resourceType": "networkSecurityGroups", "apiVersion": "2020-06-01", "location": "westeurope",
		"properties": {"securityRules": [{"name": "ssh", "properties": {"priority": 100, "destinationPortRange": "22"}}]}}`, generic[0])
	inputs(`{"resourceName": "first", "resourceGroupName": "group", "resourceProviderNamespace": "Example.Widgets", "parentResourcePath": "shelves/top",
		"resourceType": "widgets", "apiVersion": "2030-01-01", "location": "westeurope", "properties": {"network": "10.0.0.0/16"}}`, generic[1])
	assert.Equal(t, cloud.Object{"account": account, "serial": "S1"}, run.Outputs)

	for _, r := range run.Resources {
		assert.NotEmpty(t, r.ImportID, r.Name)
	}
	assert.Equal(t, accountID+"/blobServices/default/containers/boot", container.ImportID)
	assert.Equal(t, groupID+"/providers/Microsoft.Compute/virtualMachines/vm1", machines[1].ImportID)
	assert.Equal(t, accountID+"/providers/Microsoft.Authorization/roleAssignments/"+cloud.Text(assignment.Inputs["roleAssignmentName"]), assignment.ImportID)
}
