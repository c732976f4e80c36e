package native

import (
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"
)

// Default is a value that Azure gives an unset property in some API versions only.
type Default struct {
	// Shape and Property name the slot in the SDK.
	Shape, Property string
	Value           cty.Value
}

// A change is a default that differs from one API version on. It holds for a type and its children.
type change struct {
	resourceType, shape, property, since string
	before, after                        cty.Value
}

func changes() []change {
	return []change{
		{"microsoft.storage/storageaccounts", "storage.StorageAccount", "enableHttpsTrafficOnly", "2019-04-01", cty.False, cty.True},
		{"microsoft.network/virtualnetworks", "network.Subnet", "privateEndpointNetworkPolicies", "2021-08-01", cty.StringVal("Enabled"), cty.StringVal("Disabled")},
		{"microsoft.network/virtualnetworks", "network.Subnet", "defaultOutboundAccess", "2025-07-01", cty.True, cty.False},
		{"microsoft.keyvault/vaults", "keyvault.VaultProperties", "enableRbacAuthorization", "2026-02-01", cty.False, cty.True},
	}
}

// Defaults lists what an API version of a type implies that the class's own version does not.
func (m *Member) Defaults(apiVersion string) (defaults []Default) {
	for _, c := range changes() {
		if !strings.HasPrefix(m.Key, c.resourceType) || apiVersion < c.since == (m.APIVersion < c.since) {
			continue
		}
		value := c.after
		if apiVersion < c.since {
			value = c.before
		}
		defaults = append(defaults, Default{c.shape, c.property, value})
	}
	return defaults
}

// FormerKey gives the position, in the result's list of keys, of what versions of a storage account's listKeys
// before 2016 return as a property of its own. It gives -1 for any other action or property.
func (m *Member) FormerKey(property string) int {
	if m.Type.Member != "listStorageAccountKeys" {
		return -1
	}
	return slices.Index([]string{"key1", "key2"}, strings.ToLower(property))
}
