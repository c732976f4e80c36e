package lower

import (
	"slices"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
	"github.com/stackferry/stackferry/internal/catalog"
	"github.com/stackferry/stackferry/internal/catalog/native"
	"github.com/stackferry/stackferry/ir"
)

func sourceIn(m *ir.Module, name string) string {
	if requirement := m.Requirement(name); requirement != nil {
		return requirement.Source
	}
	return "hashicorp/" + name
}

func (b *body) providerSource(name string) string { return sourceIn(b.source, name) }

// packageOf records that the program uses a provider's SDK.
func (p *planner) packageOf(provider *catalog.Provider) *plan.Package {
	p.providers[provider.Package.Name] = provider
	sdk := p.use(provider.Package)
	if sdk.Bridged && sdk.Parameters == nil {
		sdk.Parameters = []string{provider.Source}
		if version := p.pinnedVersion(provider); version != "" {
			sdk.Parameters = append(sdk.Parameters, version)
		}
	}
	return sdk
}

func (p *planner) use(sdk catalog.Package) *plan.Package {
	if p.packages[sdk.Name] == nil {
		p.packages[sdk.Name] = &plan.Package{Package: sdk}
	}
	return p.packages[sdk.Name]
}

func (p *planner) tokenOf(m *ir.Module, resource *ir.Resource) string {
	if member := nativeType(resource); member != nil {
		return member.Type.Token
	}
	if provider := p.catalog.Provider(sourceIn(m, resource.Provider.Name)); provider != nil {
		if t := provider.Type(catalog.Resource, resource.Type); t != nil {
			return t.Token
		}
	}
	return ""
}

// providerClass gives the class of a provider's configurations, or nil if the provider is not known.
func (p *planner) providerClass(source string) *plan.SDK {
	if source == native.Source {
		return p.nativeProvider()
	}
	provider := p.catalog.Provider(source)
	if provider == nil || source == builtinProvider {
		return nil
	}
	settings := provider.Settings()
	return &plan.SDK{Package: p.packageOf(provider), Type: settings, Block: settings.Body}
}

// uses reports whether a module, or one that it calls, has a resource of a provider.
func uses(m *ir.Module, source string, seen map[*ir.Module]bool) bool {
	if m == nil || seen[m] {
		return false
	}
	seen[m] = true
	return slices.ContainsFunc(m.Declarations, func(d ir.Declaration) bool {
		switch d := d.(type) {
		case *ir.Resource:
			return sourceIn(m, d.Provider.Name) == source
		case *ir.ModuleCall:
			return uses(d.Module, source, seen)
		}
		return false
	})
}

// providersFor lists the configurations that a call hands to its module: those that it names, and the defaults that the module needs.
func (b *body) providersFor(call *ir.ModuleCall) []ir.ProviderPass {
	passes := slices.Clone(call.Providers)
	for _, block := range b.defaultProviders {
		source := b.providerSource(block.Name)
		named := slices.ContainsFunc(call.Providers, func(pass ir.ProviderPass) bool {
			return pass.Inside.Alias == "" && b.providerSource(pass.Outside.Name) == source
		})
		if !named && uses(call.Module, source, map[*ir.Module]bool{}) {
			passes = append(passes, ir.ProviderPass{Inside: block.ProviderRef, Outside: block.ProviderRef})
		}
	}
	return passes
}

func providerPortName(ref ir.ProviderRef) string { return ref.Name + "." + ref.Alias + ".provider" }

// providerArguments makes arguments of the aliased configurations that callers pass in.
func (b *body) providerArguments() {
	for _, from := range b.callers {
		for _, pass := range from.call.Providers {
			if pass.Inside.Alias == "" || b.configurations[pass.Inside] != nil {
				continue
			}
			if class := b.providerClass(b.providerSource(pass.Inside.Name)); class != nil {
				port := &plan.Port{Name: providerPortName(pass.Inside), Type: nullable(resourceType(class)), Optional: true,
					Doc: "The provider that the module calls " + pass.Inside.String() + "."}
				b.plan.Inputs = append(b.plan.Inputs, port)
				b.configurations[pass.Inside] = &plan.Argument{Typed: typed(port.Type), Port: port}
			}
		}
	}
}

// hasSettings reports whether a provider block says anything. An empty features block does not.
func hasSettings(body *ir.Object) bool {
	return body != nil && slices.ContainsFunc(body.Items, func(item *ir.Item) bool { return !saysNothing(item.Value) })
}

func saysNothing(e ir.Expr) bool {
	switch e := e.(type) {
	case *ir.Literal:
		return e.Value.IsNull()
	case *ir.Object:
		return len(e.Items) == 0
	case *ir.List:
		return len(e.Items) == 1 && saysNothing(e.Items[0])
	}
	return false
}

func (s *scope) provider(d *ir.Provider) {
	source := s.providerSource(d.Name)
	// An empty block in a module only marks what its callers pass in.
	if !s.isRoot() && !hasSettings(d.Body) && (d.Alias == "" || s.configurations[d.ProviderRef] != nil) {
		return
	}
	if !uses(s.source, source, map[*ir.Module]bool{}) {
		s.note(d.Range, "nothing uses the provider "+d.Name+", so the program does not configure it", "")
		return
	}
	class := s.providerClass(source)
	if class == nil {
		if hasSettings(d.Body) {
			s.leaveOut(d, "the settings of the provider "+source+" are not known",
				"Save the output of `terraform providers schema -json` to a file, and pass it with --schema.")
		}
		return
	}
	settings := s.withOldDefaults(class, "", d.Body)
	if s.isRoot() && d.Alias == "" && !s.isPassedAsAlias(d.ProviderRef) && s.configureDefault(d, class, settings) {
		return
	}
	name := d.Name
	if d.Alias != "" {
		name += "-" + d.Alias
	}
	provider := &plan.New{Typed: typed(resourceType(class)), Name: s.logicalName("", name, nil), Args: s.arguments(settings, class)}
	provider.Options.DependsOn = s.after
	s.configurations[d.ProviderRef] = read(s.define(s.originOf(d), provider, name+"_provider"))
}

func (b *body) isPassedAsAlias(ref ir.ProviderRef) bool {
	return slices.ContainsFunc(ir.All[*ir.ModuleCall](b.source), func(call *ir.ModuleCall) bool {
		return slices.ContainsFunc(call.Providers, func(pass ir.ProviderPass) bool { return pass.Outside == ref && pass.Inside.Alias != "" })
	})
}

// configureDefault puts the settings of a default provider into the project's config, if they are all simple constants.
func (s *scope) configureDefault(d *ir.Provider, class *plan.SDK, body *ir.Object) bool {
	var settings []plan.Setting
	for _, item := range body.Items {
		field := class.Block.Field(item.Name)
		if field != nil && saysNothing(item.Value) {
			continue
		}
		literal, ok := item.Value.(*ir.Literal)
		if !ok || field == nil || field.Sensitive || !field.Input || item.Comments != nil {
			return false
		}
		settings = append(settings, plan.Setting{Key: class.Package.Name + ":" + field.Pulumi, Value: literal.Value})
	}
	// Two local names for one provider cannot both be its default.
	if slices.ContainsFunc(s.source.Requirements, func(r *ir.Requirement) bool { return r.Name != d.Name && r.Source == s.providerSource(d.Name) }) {
		return false
	}
	s.settings = append(s.settings, settings...)
	return true
}
