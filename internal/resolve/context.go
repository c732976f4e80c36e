package resolve

import (
	"cmp"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/azure"
	"github.com/stackferry/stackferry/ir"
)

// ambient is a fact about where a template is deployed. A module gets each as an input: a look-up of
// its own would wait for the module's dependencies, and so leave every id unknown in a plan.
type ambient string

const (
	subscriptionID      ambient = "subscription_id"
	tenantID            ambient = "tenant_id"
	deployerID          ambient = "deployer_id"
	groupName           ambient = "resource_group_name"
	groupLocation       ambient = "resource_group_location"
	managementGroupName ambient = "management_group_name"
	deploymentName      ambient = "deployment_name"
	deploymentLocation  ambient = "deployment_location"
	templateURI         ambient = "template_uri"
	// groupID is worked out in each module.
	groupID ambient = "resource_group_id"
)

func ambientDescriptions() map[ambient]string {
	return map[ambient]string{
		subscriptionID:      "The subscription to deploy into.",
		tenantID:            "The tenant of the subscription.",
		deployerID:          "The object id of whoever deploys.",
		groupName:           "The resource group to deploy into, spelled as Azure spells it.",
		groupLocation:       "The location of the resource group.",
		managementGroupName: "The management group to deploy into.",
		deploymentName:      "The name that the template was deployed under.",
		deploymentLocation:  "The location that the template was deployed in.",
		templateURI:         "The address that the template was served from.",
	}
}

func (m *module) ambient(a ambient) ir.Expr {
	if m.ambients[a] == nil {
		m.ambients[a] = m.shaped(m.newAmbient(a), typeShape(cty.String))
	}
	return m.ambients[a]
}

func (m *module) newAmbient(a ambient) ir.Expr {
	name := string(a)
	contexts := map[ambient]ir.ContextKind{subscriptionID: ir.SubscriptionID, tenantID: ir.TenantID, deployerID: ir.DeployerID}
	switch {
	case a == groupID:
		return m.addLocal(m.madeUp(), name, template(m.subscriptionPath(nil), ir.Text("/resourceGroups/"), m.ambient(groupName)))
	case m.isRoot() && contexts[a] != "":
		return &ir.Context{Range: m.madeUp().Range, Kind: contexts[a]}
	case m.isRoot() && a == groupLocation:
		return attr(scope{module: m}.group(nil, nil), "location")
	case a == groupName:
		name = cmp.Or(m.options.GroupInput, name)
	case a == deploymentName:
		name = cmp.Or(m.options.DeploymentInput, name)
	}
	input := &ir.Input{Node: m.madeUp(), Name: m.inputNames.Claim(name), Description: ambientDescriptions()[a], Type: cty.String, NonNull: true}
	if input.Name != name && m.isRoot() {
		m.note(input.Range, "the template has a parameter "+name+" of its own, so that input of the deployment is named "+input.Name, "")
	}
	m.declare(input)
	m.inputs[input] = typeShape(cty.String)
	return ref(input)
}

// subscriptionPath is the id of a subscription, or with nil of the module's own.
func (m *module) subscriptionPath(subscription ir.Expr) ir.Expr {
	if subscription == nil {
		subscription = m.ambient(subscriptionID)
	}
	return template(ir.Text("/subscriptions/"), subscription)
}

// group reads a resource group, or with nils the module's own.
func (s scope) group(subscription, name ir.Expr) ir.Expr {
	if name == nil {
		name = s.ambient(groupName)
	}
	where := place{kind: azure.GroupType, names: []ir.Expr{name}, subscription: subscription}
	return attr(s.lookup(s.madeUp().Range, where, version{text: azure.GroupVersion}, "", nil), "output")
}

// passAmbients gives a module what it reads of where it is deployed.
func (s scope) passAmbients(u *unit, arguments *ir.Object) {
	options := u.placement.Options
	for _, input := range ir.All[*ir.Input](u.child.result) {
		for a, value := range u.child.ambients {
			if ir.TargetOf(value) != input {
				continue
			}
			var passed ir.Expr
			switch a {
			case subscriptionID:
				passed = u.place.subscription
			case groupName:
				passed = u.place.group
			case groupLocation:
				passed = s.locationOfGroup(u)
			case managementGroupName:
				if u.place.scope != nil {
					passed = formula(`reverse(split("/", a))[0]`, u.place.scope)
				}
			case deploymentName:
				passed = u.place.names[0]
			case deploymentLocation:
				passed = s.lower(options.Member("location"))
			case templateURI:
				passed = s.linkOf(u)
			default:
			}
			if passed == nil {
				passed = s.ambient(a)
			}
			arguments.Add(input.Name, passed)
		}
	}
}

func (s scope) linkOf(u *unit) ir.Expr {
	properties, _ := u.placement.Options.Member("properties").(*ir.Object)
	link, _ := properties.Member("templateLink").(*ir.Object)
	if relative := s.lower(link.Member("relativePath")); relative != nil {
		return operands{scope: s, at: link.Range, args: []ir.Expr{s.ambient(templateURI), relative}}.uri()
	}
	return s.lower(link.Member("uri"))
}

// locationOfGroup is nil for the module's own group. A group that the template makes needs no look-up.
func (s scope) locationOfGroup(u *unit) ir.Expr {
	if u.place.group == nil && u.place.subscription == nil {
		return nil
	}
	where := place{kind: azure.GroupType, names: []ir.Expr{cmp.Or(u.place.group, s.ambients[groupName])}, subscription: u.place.subscription}
	if where.names[0] != nil {
		for _, found := range s.matches(s.idOf(where), false) {
			if group, ok := found.source.(*ir.Resource); ok && group.Body.Member("location") != nil && s.exists(found) {
				return withIndex(s.in(found.unit).lower(group.Body.Member("location")), found.index)
			}
		}
	}
	return attr(s.group(u.place.subscription, u.place.group), "location")
}

// contextEntry is a member of what a function such as resourceGroup gives. Its value is made only when it is read.
type contextEntry struct {
	name  string
	value func() ir.Expr
}

// contextOf returns nil for anything but a call of such a function.
func (s scope) contextOf(e ir.Expr) []contextEntry {
	c, ok := e.(*ir.Call)
	if !ok || len(c.Args) > 0 {
		return nil
	}
	of := func(a ambient) func() ir.Expr { return func() ir.Expr { return s.ambient(a) } }
	fixed := func(text string) func() ir.Expr { return func() ir.Expr { return ir.Text(text) } }
	ofGroup := func(name string) contextEntry {
		return contextEntry{name, func() ir.Expr { return attr(scope{module: s.module}.group(nil, nil), name) }}
	}
	switch c.Function.ARMName() {
	case "resourceGroup":
		return []contextEntry{
			{"id", of(groupID)}, {"name", of(groupName)}, {"type", fixed(azure.GroupType)}, {"location", of(groupLocation)},
			ofGroup("tags"), ofGroup("properties"), {"managedBy", func() ir.Expr { return apply("try", ofGroup("managedBy").value(), ir.Null()) }},
		}
	case "subscription":
		return []contextEntry{
			{"id", func() ir.Expr { return s.subscriptionPath(nil) }}, {"subscriptionId", of(subscriptionID)}, {"tenantId", of(tenantID)},
			{"displayName", func() ir.Expr {
				where := place{kind: "Microsoft.Resources/subscriptions", id: s.subscriptionPath(nil)}
				return attr(scope{module: s.module}.lookup(c.Range, where, version{text: "2021-01-01"}, "", nil), "output", "displayName")
			}},
		}
	case "tenant":
		return []contextEntry{{"tenantId", of(tenantID)}, {"id", func() ir.Expr { return template(ir.Text("/tenants/"), s.ambient(tenantID)) }}}
	case "deployer":
		return []contextEntry{{"objectId", of(deployerID)}, {"tenantId", of(tenantID)}}
	case "managementGroup":
		return []contextEntry{{"id", s.managementGroupPath}, {"name", of(managementGroupName)}, {"type", fixed(managementGroupType)}}
	case "deployment":
		return []contextEntry{{"name", of(deploymentName)}, {"location", of(deploymentLocation)}, {"properties", s.deploymentProperties}}
	case "environment":
		s.note(s.madeUp().Range, "environment() is taken to be Azure's public cloud", "For another cloud, change the addresses that it gave.")
		return each(publicCloud().Items, func(item *ir.Item) contextEntry { return contextEntry{item.Name, func() ir.Expr { return item.Value }} })
	}
	return nil
}

const managementGroupType = "Microsoft.Management/managementGroups"

func (s scope) managementGroupPath() ir.Expr {
	return template(ir.Text("/providers/"+managementGroupType+"/"), s.ambient(managementGroupName))
}

func (s scope) deploymentProperties() ir.Expr {
	address := ir.Expr(ir.Text(""))
	if s.inDefault != nil && s.isRoot() {
		*s.inDefault = true
	} else {
		address = s.ambient(templateURI)
	}
	version := cmp.Or[ir.Expr](s.source.Deployment.Header.Member("contentVersion"), ir.Null())
	return formula(`{templateLink = {uri = a}, template = {contentVersion = b}, mode = "Incremental"}`, address, version)
}

func (s scope) contextMember(at ir.Range, c *ir.Call, members []contextEntry, name string) ir.Expr {
	if i := slices.IndexFunc(members, func(entry contextEntry) bool { return strings.EqualFold(entry.name, name) }); i >= 0 {
		return members[i].value()
	}
	return s.gap(at, c.Function.ARMName()+"()."+name+" is known only within a deployment", "Pass it in as a parameter.")
}

func (s scope) wholeContext(c *ir.Call, members []contextEntry) ir.Expr {
	if name := c.Function.ARMName(); name == "deployment" || name == "tenant" || name == "managementGroup" {
		s.note(c.Range, name+"() as a whole has only its name or ids outside a deployment", "Pass any other member in as a parameter.")
	}
	object := &ir.Object{}
	for _, entry := range members {
		if c.Function.ARMName() != "deployment" || entry.name == "name" {
			object.Add(entry.name, entry.value())
		}
	}
	return object
}

func publicCloud() *ir.Object {
	return formula(`{
		name = "AzureCloud"
		gallery = "https://gallery.azure.com/"
		graph = "https://graph.windows.net/"
		portal = "https://portal.azure.com"
		graphAudience = "https://graph.windows.net/"
		activeDirectoryDataLake = "https://datalake.azure.net/"
		batch = "https://batch.core.windows.net/"
		media = "https://rest.media.azure.net"
		sqlManagement = "https://management.core.windows.net:8443/"
		resourceManager = "https://management.azure.com/"
		authentication = {
			loginEndpoint = "https://login.microsoftonline.com/"
			audiences = ["https://management.core.windows.net/", "https://management.azure.com/"]
			tenant = "common"
			identityProvider = "AAD"
		}
		suffixes = {
			acrLoginServer = ".azurecr.io"
			azureDatalakeAnalyticsCatalogAndJob = "azuredatalakeanalytics.net"
			azureDatalakeStoreFileSystem = "azuredatalakestore.net"
			azureFrontDoorEndpointSuffix = "azurefd.net"
			keyvaultDns = ".vault.azure.net"
			sqlServerHostname = ".database.windows.net"
			storage = "core.windows.net"
		}
	}`).(*ir.Object)
}
