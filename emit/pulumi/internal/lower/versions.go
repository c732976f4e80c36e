package lower

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/hashicorp/go-version"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
	"github.com/stackferry/stackferry/internal/catalog"
	"github.com/stackferry/stackferry/ir"
)

func majorOf(v string) int {
	digits, _, _ := strings.Cut(v, ".")
	major, _ := strconv.Atoi(digits) // a provider from a schema file has no version, and no upgrades
	return major
}

// requirementsOf lists what all modules say of a provider.
func (p *planner) requirementsOf(provider *catalog.Provider) (found []*ir.Requirement) {
	for _, m := range p.program.Modules {
		for _, r := range m.Requirements {
			if (r.Constraint != "" || r.Locked != "") && p.catalog.Provider(r.Source) == provider {
				found = append(found, r)
			}
		}
	}
	return found
}

// pinnedVersion gives the version to generate a bridged SDK from: the catalog's, the locked one, or the constraints.
func (p *planner) pinnedVersion(provider *catalog.Provider) string {
	var constraints []string
	for _, r := range p.requirementsOf(provider) {
		if provider.Version == "" && r.Locked != "" {
			return r.Locked
		}
		constraints = append(constraints, r.Constraint)
	}
	if provider.Version != "" {
		return provider.Version
	}
	return strings.Join(slices.Compact(constraints), ", ")
}

// sourceMajor gives the major version of a provider that Terraform would use: the locked one, or else the newest allowed.
func (p *planner) sourceMajor(provider *catalog.Provider) int {
	major, known := p.majors[provider.Source]
	if !known {
		major = newestAllowed(p.requirementsOf(provider), majorOf(provider.Version))
		p.majors[provider.Source] = major
	}
	return major
}

func newestAllowed(requirements []*ir.Requirement, current int) int {
	var constraints version.Constraints
	var candidates []string
	for _, r := range requirements {
		if r.Locked != "" {
			return majorOf(r.Locked)
		}
		if parsed, err := version.NewConstraint(r.Constraint); err == nil {
			constraints = append(constraints, parsed...)
			candidates = append(candidates, strings.FieldsFunc(r.Constraint, func(r rune) bool { return strings.ContainsRune("<>=~!, v", r) })...)
		}
	}
	for major := 0; major <= current && len(constraints) > 0; major++ {
		candidates = append(candidates, itoa(major)+".0.0", itoa(major)+".9999.0")
	}
	newest := -1
	for _, candidate := range candidates {
		if v, err := version.NewVersion(candidate); err == nil && constraints.Check(v) {
			if majorOf(candidate) == current {
				return current
			}
			newest = max(newest, majorOf(candidate))
		}
	}
	if newest < 0 {
		return current
	}
	return newest
}

// outdated reports whether the source is written for another major version of a type's provider than the catalog's.
func (p *planner) outdated(sdk *plan.SDK) bool {
	provider := p.providers[sdk.Package.Name]
	return provider != nil && provider.Version != "" && p.sourceMajor(provider) != majorOf(provider.Version)
}

func (p *planner) noteVersions() {
	for _, name := range slices.Sorted(maps.Keys(p.providers)) {
		if provider := p.providers[name]; p.outdated(&plan.SDK{Package: p.packages[name]}) {
			p.note(p.requirementsOf(provider)[0].Range,
				fmt.Sprintf("the source is written for version %d of %s, and the program uses what matches %s", p.sourceMajor(provider), provider.Source, provider.Version),
				"Defaults that are known to have changed are written out. Read the upgrade guides for other changes.")
		}
	}
}

// withOldDefaults gives a body with the defaults written out that have changed since the source's version of the provider.
func (s *scope) withOldDefaults(sdk *plan.SDK, typ string, body *ir.Object) *ir.Object {
	if body == nil {
		body = &ir.Object{}
	}
	if !s.outdated(sdk) {
		return body
	}
	provider := s.providers[sdk.Package.Name]
	for _, old := range provider.ChangedDefaults(typ, s.sourceMajor(provider)) {
		why := fmt.Sprintf("The default before version %d of the provider.", old.Major)
		if typ == "" { // a provider's settings hold whether their block is there or not
			body = withBlocks(body, old.Path[:len(old.Path)-1])
		}
		body, _ = withDefault(body, old.Path, &ir.Literal{Value: old.Value}, why).(*ir.Object)
	}
	return body
}

// withBlocks copies a body with empty blocks added where a path of single blocks leads nowhere.
func withBlocks(body *ir.Object, path []string) *ir.Object {
	if len(path) == 0 {
		return body
	}
	copied, inner := *body, &ir.Object{}
	if blocks, ok := body.Get(path[0]).(*ir.List); ok && len(blocks.Items) == 1 {
		inner, ok = blocks.Items[0].(*ir.Object)
		if !ok {
			return body
		}
	} else if body.Get(path[0]) != nil {
		return body
	}
	copied.Items = slices.DeleteFunc(slices.Clone(body.Items), func(item *ir.Item) bool { return item.Name == path[0] })
	copied.Items = append(copied.Items, &ir.Item{Name: path[0], Block: true, Value: &ir.List{Items: []ir.Expr{withBlocks(inner, path[1:])}}})
	return &copied
}

// withDefault copies the blocks in e that a path leads through, and sets the attribute at its end where it is unset or null.
func withDefault(e ir.Expr, path []string, fallback *ir.Literal, why string) ir.Expr {
	switch e := e.(type) {
	case *ir.List:
		list := *e
		list.Items = slices.Clone(e.Items)
		for i, item := range e.Items {
			list.Items[i] = withDefault(item, path, fallback, why)
		}
		return &list
	case *ir.For:
		loop := *e
		loop.Value = withDefault(e.Value, path, fallback, why)
		return &loop
	case *ir.Call:
		if e.Function.Name == "concat" {
			joined := *e
			if parts, ok := withDefault(&ir.List{Items: e.Args}, path, fallback, why).(*ir.List); ok {
				joined.Args = parts.Items
			}
			return &joined
		}
	case *ir.Object:
		object := *e
		object.Items = slices.Clone(e.Items)
		index := slices.IndexFunc(e.Items, func(item *ir.Item) bool { return item.Name == path[0] })
		if index < 0 {
			if len(path) == 1 {
				object.Items = append(object.Items, &ir.Item{Node: ir.Node{Range: e.Range, Comments: &ir.Comments{Above: []string{why}}}, Name: path[0], Value: fallback})
			}
			return &object
		}
		item := *e.Items[index]
		if _, isLiteral := item.Value.(*ir.Literal); len(path) > 1 {
			item.Value = withDefault(item.Value, path[1:], fallback, why)
		} else if !hasValue(item.Value) {
			item.Value = fallback
		} else if !isLiteral {
			isSet := &ir.Binary{Op: ir.NotEqual, Left: item.Value, Right: &ir.Literal{Value: null().Value}}
			item.Value = &ir.Conditional{Range: item.Range, Test: isSet, Then: item.Value, Else: fallback}
		}
		object.Items[index] = &item
		return &object
	}
	return e
}
