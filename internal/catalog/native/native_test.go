package native

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/zclconf/go-cty/cty"
)

// slotAt follows names of the SDK through nested shapes.
func slotAt(t *testing.T, shape *Shape, names string) (slot *Slot) {
	t.Helper()
	for name := range strings.SplitSeq(names, ".") {
		i := slices.IndexFunc(shape.Slots, func(s *Slot) bool { return s.Pulumi == name })
		require.GreaterOrEqual(t, i, 0, "%s has no %s", shape.Name, name)
		slot = shape.Slots[i]
		shape = slot.Shape()
	}
	return slot
}

func TestClassesAreThoseOfTheirTypes(t *testing.T) {
	for _, c := range []struct {
		typ   string
		scope Scope
		token string
		names []Name
	}{
		{"Microsoft.Compute/virtualMachines/extensions", InGroup, "compute:VirtualMachineExtension", []Name{{Argument: "vmName"}, {Argument: "vmExtensionName"}}},
		{"microsoft.network/DNSZONES", InGroup, "dns:Zone", []Name{{Argument: "zoneName"}}},
		{"Microsoft.Insights/autoscaleSettings", InGroup, "monitor:AutoscaleSetting", []Name{{Argument: "autoscaleSettingName"}}},
		{"Microsoft.Web/sites/slots", InGroup, "web:WebAppSlot", []Name{{Argument: "name"}, {Argument: "slot"}}},
		{"Microsoft.Storage/storageAccounts/blobServices/containers", InGroup, "storage:BlobContainer",
			[]Name{{Argument: "accountName"}, {Fixed: "default"}, {Argument: "containerName"}}},
		{"Microsoft.Authorization/roleAssignments", Anywhere, "authorization:RoleAssignment", []Name{{Argument: "roleAssignmentName"}}},
		{"Microsoft.Resources/resourceGroups", InSubscription, "resources:ResourceGroup", []Name{{Argument: "resourceGroupName"}}},
	} {
		class := Class(c.typ, c.scope)
		require.NotNil(t, class, c.typ)
		assert.Equal(t, "azure-native:"+c.token, class.Type.Token)
		assert.Equal(t, c.names, class.Names, c.typ)
	}
	assert.Nil(t, Class("Microsoft.Compute/virtualMachines", InSubscription))
	assert.Nil(t, Class("Microsoft.Compute/virtualMachine", InGroup))
}

func TestSlotsHaveTheirPlaces(t *testing.T) {
	storage := Class("Microsoft.Storage/storageAccounts", InGroup)
	scaleSet := Class("Microsoft.Compute/virtualMachineScaleSets", InGroup)
	for _, c := range []struct {
		shape       *Shape
		names, path string
	}{
		{storage.Arguments, "sku", "sku"},
		{storage.Arguments, "enableHttpsTrafficOnly", "properties.supportsHttpsTrafficOnly"},
		{storage.Arguments, "networkRuleSet.ipRules.iPAddressOrRange", "value"},
		{storage.Results, "primaryEndpoints", "properties.primaryEndpoints"},
		{scaleSet.Arguments, "virtualMachineProfile.extensionProfile.extensions.type", "properties.type"},
		{Class("Microsoft.KeyVault/vaults", InGroup).Arguments, "properties", "properties"},
		{Action("Microsoft.Storage/storageAccounts", InGroup, "listKeys").Results, "keys.value", "value"},
	} {
		assert.Equal(t, c.path, strings.Join(slotAt(t, c.shape, c.names).Path, "."))
	}
	assert.True(t, slotAt(t, scaleSet.Arguments, "identity.userAssignedIdentities").Keys)
	assert.Equal(t, "compute.UpgradeMode", slotAt(t, scaleSet.Arguments, "upgradePolicy.mode").Enum)
	assert.Equal(t, []string{"Automatic", "Manual", "Rolling"}, slotAt(t, scaleSet.Arguments, "upgradePolicy.mode").EnumValues)
	assert.True(t, slotAt(t, scaleSet.Arguments, "platformFaultDomainCount").Int)
	assert.False(t, slotAt(t, scaleSet.Arguments, "sku.capacity").Int)
	assert.True(t, slotAt(t, scaleSet.Arguments, "upgradePolicy").GoInputOptional)
	assert.False(t, slotAt(t, storage.Arguments, "sku").GoInputOptional)
	assert.Equal(t, "SubnetType", slotAt(t, Class("Microsoft.Network/virtualNetworks", InGroup).Arguments, "subnets").Nested().GoName)
}

func TestEveryLineIsFoundAndWhole(t *testing.T) {
	for text := range strings.Lines(table) {
		key, _, _ := strings.Cut(text, "\t")
		var shapes []*Shape
		switch {
		case strings.Contains(key, ".#"):
			assert.NotEmpty(t, line(key), key)
		case strings.Count(text, "\t") == 2:
			shapes = []*Shape{nestedShape(key)}
		default:
			m := Find(key)
			require.NotNil(t, m, key)
			shapes = []*Shape{m.Arguments, m.Results}
		}
		for _, shape := range shapes {
			require.NotNil(t, shape, key)
			places := map[string]bool{}
			for _, slot := range shape.Slots {
				place := strings.Join(slot.Path, ".")
				if slot.nested != "" && slot.Shape() == nil || place != "" && places[place] {
					t.Errorf("%s: %s has no shape, or shares its place", key, slot.Pulumi)
				}
				places[place] = true
			}
		}
	}
}

func TestDefaultsAreThoseOfTheTemplatesVersion(t *testing.T) {
	storage := Class("Microsoft.Storage/storageAccounts", InGroup)
	assert.Equal(t, []Default{{"storage.StorageAccount", "enableHttpsTrafficOnly", cty.False}}, storage.Defaults("2018-07-01"))
	assert.Empty(t, storage.Defaults("2019-04-01"))
	vault := Class("Microsoft.KeyVault/vaults", InGroup)
	assert.Equal(t, []Default{{"keyvault.VaultProperties", "enableRbacAuthorization", cty.True}}, vault.Defaults("2026-02-01"))
	assert.Empty(t, vault.Defaults("2019-09-01"))
}
