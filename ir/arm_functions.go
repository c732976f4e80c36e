package ir

import (
	"slices"
	"strings"
	"sync"

	"github.com/zclconf/go-cty/cty"
)

// ARMPrefix starts the name of each operation that has the meaning of an ARM template function.
const ARMPrefix = "arm."

// ARMFunction returns the operation for a template function, whose name may be in any letter case, or nil.
// Any name that starts with "list" is an action of a resource.
func ARMFunction(name string) *Function {
	lower := strings.ToLower(name)
	if f := armFunctions()[lower]; f != nil || !strings.HasPrefix(lower, "list") {
		return f
	}
	return armFunction(name, cty.DynamicPseudoType, 2, 3)
}

// ARMFunctionNames lists the template functions, sorted.
func ARMFunctionNames() []string {
	var names []string
	for _, f := range armFunctions() {
		names = append(names, f.ARMName())
	}
	slices.Sort(names)
	return names
}

// ARMName is the name that a template calls the function by. It is empty for a common operation.
func (f *Function) ARMName() string {
	if name, found := strings.CutPrefix(f.Name, ARMPrefix); found {
		return name
	}
	return ""
}

func armFunction(name string, result cty.Type, least, most int) *Function {
	return &Function{Name: ARMPrefix + name, Result: result, MinArgs: least, MaxArgs: most}
}

var armFunctions = sync.OnceValue(func() map[string]*Function {
	text, number, boolean, anything := cty.String, cty.Number, cty.Bool, cty.DynamicPseudoType
	byName := map[string]*Function{}
	for _, group := range []struct {
		result      cty.Type
		least, most int
		names       string
	}{
		{text, 0, 0, "newGuid"},
		{text, 0, 1, "utcNow"},
		{text, 1, 1, "base64 base64ToString dataUri dataUriToString dateTimeFromEpoch string toLower toUpper trim uriComponent uriComponentToString"},
		{text, 1, Unlimited, "format guid uniqueString"},
		{text, 2, 2, "cidrHost join uri"},
		{text, 2, 3, "dateTimeAdd padLeft substring"},
		{text, 2, Unlimited, "resourceId subscriptionResourceId tenantResourceId managementGroupResourceId"},
		{text, 3, 3, "cidrSubnet replace"},
		{text, 3, Unlimited, "extensionResourceId"},
		{number, 0, 2, "copyIndex"},
		{number, 1, 1, "dateTimeToEpoch float int length"},
		{number, 1, Unlimited, "max min"},
		{number, 2, 2, "add div indexOf lastIndexOf mod mul sub"},
		{boolean, 0, 0, "true false"},
		{boolean, 1, 1, "bool empty not"},
		{boolean, 2, 2, "contains endsWith equals greater greaterOrEquals less lessOrEquals like startsWith"},
		{boolean, 2, Unlimited, "and or"},
		{anything, 0, 0, "deployer deployment environment managementGroup null resourceGroup subscription tenant"},
		{anything, 1, 2, "externalInputs roleDefinitions"},
		{anything, 0, Unlimited, "concat createArray createObject"},
		{anything, 1, 1, "array base64ToJson distinct fail first flatten items json lambdaVariables last objectKeys parameters parseCidr shallowMerge variables"},
		{anything, 1, 2, "providers references"},
		{anything, 1, 3, "reference"},
		{anything, 1, Unlimited, "coalesce"},
		{anything, 2, 2, "filter indexFromEnd map mapValues range skip sort split take"},
		{anything, 2, 3, "groupBy toObject"},
		{anything, 2, Unlimited, "intersection lambda tryGet tryIndexFromEnd union"},
		{anything, 3, 3, "if reduce"},
		{anything, 3, 5, "pickZones"},
	} {
		for name := range strings.FieldsSeq(group.names) {
			byName[strings.ToLower(name)] = armFunction(name, group.result, group.least, group.most)
		}
	}
	byName["uniquestring"].foldedBy(foldUniqueString).Rest = text
	// A parameter's value may name a secret in a Key Vault. No template can call this operation.
	byName[KeyVaultSecret] = armFunction(KeyVaultSecret, text, 2, 3)
	return byName
})

// KeyVaultSecret is the name of the operation that reads a secret, given a vault's id, a name and maybe a version.
const KeyVaultSecret = "keyvault-secret"

// IsAction reports whether the function is one of ARM's that post to a resource, such as listKeys.
func (f *Function) IsAction() bool {
	return f.User == nil && strings.HasPrefix(strings.ToLower(f.ARMName()), "list")
}
