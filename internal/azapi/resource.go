package azapi

import (
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/parse/terraform"
	"github.com/stackferry/stackferry/ir"
)

func typeOf(r *ir.Resource) string {
	switch {
	// An access policy is added to a vault by a PUT that no GET answers.
	case r.Location.Action != "" || r.Mode == ir.Managed && strings.EqualFold(r.Type, "Microsoft.KeyVault/vaults/accessPolicies"):
		return ActionType
	case r.Location.Update:
		return UpdateType
	}
	return ResourceType
}

// resource turns an ARM resource into one of the provider's.
func (m *module) resource(r *ir.Resource) {
	l, body, kind := r.Location, r.Body, typeOf(r)
	r.Body = (&ir.Object{}).Add("type", versionedType(r))
	if r.Mode == ir.Managed && kind != ActionType {
		r.Body.Add("name", l.Names[len(l.Names)-1]).Add("parent_id", l.ParentID)
	} else {
		r.Body.Add("resource_id", l.ID)
	}
	if l.Action != "" {
		r.Body.Add("action", ir.Text(l.Action))
	} else if kind == ActionType {
		r.Body.Add("method", ir.Text("PUT"))
	}
	if kind == ResourceType {
		body.Items = slices.DeleteFunc(body.Items, func(item *ir.Item) bool { return hoist(r.Body, item) })
	}
	if len(body.Items) > 0 {
		r.Body.Items = append(r.Body.Items, &ir.Item{Node: ir.Node{Spaced: true}, Name: "body", Value: body})
	}
	settings := len(r.Body.Items)
	if exports := m.exported(r); exports != nil && l.Action != "" {
		r.Body.Add("sensitive_response_export_values", exports)
	} else {
		r.Body.Add("response_export_values", exports)
	}
	if l.Serial && kind != ActionType {
		r.Body.Add("locks", &ir.List{Items: []ir.Expr{ir.Text(m.Name + "/" + r.Name)}})
	}
	if r.Mode == ir.Managed && kind == ResourceType {
		// The provider's own check refuses much that Azure takes, such as a number in quotes or a name in other letter case.
		r.Body.Add("schema_validation_enabled", ir.Bool(false))
	}
	if settings < len(r.Body.Items) {
		r.Body.Items[settings].Spaced = true
	}
	r.Type, r.APIVersion, r.Location, r.Provider = kind, "", nil, ir.ProviderRef{Name: Provider}
}

func versionedType(r *ir.Resource) ir.Expr {
	l := r.Location
	switch {
	case r.Type != "" && l.Version == nil:
		return ir.Text(r.Type + "@" + r.APIVersion)
	case r.Type != "":
		return text(ir.Text(r.Type+"@"), l.Version)
	case l.Version == nil:
		l.Version = ir.Text(r.APIVersion)
	}
	const fromID = `"${join("/", [for place, segment in split("/", regex("(?i).*/providers/(.*)", a)[0]) : segment if place == 0 || place % 2 == 1])}@${b}"`
	return terraform.Formula(fromID, l.ID, l.Version)
}

// hoist moves a member of the body to the argument that the provider has for it.
func hoist(arguments *ir.Object, item *ir.Item) bool {
	switch {
	case item.Key != nil:
		return false
	case item.Name == "location" || item.Name == "tags":
		item.Spaced = false
		arguments.Items = append(arguments.Items, item)
		return true
	case item.Name == "identity":
		block := identityBlock(item.Value)
		if block != nil {
			arguments.Items = append(arguments.Items, &ir.Item{Node: item.Node, Name: item.Name, Value: &ir.List{Items: []ir.Expr{block}}, Block: true})
		}
		return block != nil
	}
	return false
}

// identityBlock returns nil for an identity that is not written out, which stays in the body.
func identityBlock(e ir.Expr) *ir.Object {
	identity, _ := e.(*ir.Object)
	written, _ := ir.TextOf(identity.Member("type"))
	kinds := []string{"None", "SystemAssigned", "UserAssigned", "SystemAssigned, UserAssigned"}
	i := slices.IndexFunc(kinds, func(kind string) bool {
		return strings.EqualFold(strings.ReplaceAll(kind, " ", ""), strings.ReplaceAll(written, " ", ""))
	})
	if i < 0 {
		return nil
	}
	block := (&ir.Object{}).Add("type", ir.Text(kinds[i]))
	if assigned, ok := identity.Member("userAssignedIdentities").(*ir.Object); ok {
		ids := &ir.List{}
		for _, item := range assigned.Items {
			if ids.Items = append(ids.Items, item.Key); item.Key == nil {
				ids.Items[len(ids.Items)-1] = ir.Text(item.Name)
			}
		}
		block.Add("identity_ids", ids)
	}
	if len(block.Items) != len(identity.Items) {
		return nil
	}
	return block
}

// exported lists the paths that are read from a resource, less those within another. It is nil for none.
func (m *module) exported(r *ir.Resource) ir.Expr {
	paths := slices.Compact(slices.Sorted(slices.Values(m.exports[r])))
	if len(paths) == 0 {
		return nil
	}
	kept := &ir.List{}
	for _, path := range paths {
		if !slices.ContainsFunc(paths, func(other string) bool { return other != path && (other == "*" || strings.HasPrefix(path, other+".")) }) {
			kept.Items = append(kept.Items, ir.Text(path))
		}
	}
	return kept
}
