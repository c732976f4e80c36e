package terraform

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/stackferry/stackferry/internal/catalog"
	"github.com/stackferry/stackferry/ir"
)

const (
	publicRegistry        = "registry.terraform.io/"
	builtinProviderSource = "terraform.io/builtin/terraform"
	lockFile              = ".terraform.lock.hcl"
)

// providerSource gives a source address, or a bare name, in the form that the IR has.
func providerSource(address string) string {
	address = strings.TrimPrefix(strings.ToLower(address), publicRegistry)
	switch {
	case address == "terraform":
		return builtinProviderSource
	case !strings.Contains(address, "/"):
		return "hashicorp/" + address
	}
	return address
}

func (p *parser) readLockFile(entries []fs.DirEntry) {
	if !slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return entry.Name() == lockFile }) {
		return
	}
	f := p.open(path.Join(p.rootFolder, lockFile))
	if f == nil {
		return
	}
	p.program.Sources[f.name] = f.text
	p.locked = map[string]string{}
	for _, b := range p.parseFile(f).all("provider") {
		if version := b.get("version"); len(b.labels) == 1 && version != nil && !version.isBlock() {
			// OpenTofu locks a provider that names no host under its own registry.
			p.locked[providerSource(strings.TrimPrefix(b.labels[0], "registry.opentofu.org/"))] = p.text(version)
		}
	}
}

// require returns the requirement for a provider's local name, and adds an implied one at its first use.
func (m *module) require(name string, use ir.Range) *ir.Requirement {
	r := m.result.Requirement(name)
	if r == nil {
		source := providerSource(name)
		r = &ir.Requirement{Node: ir.Node{Range: use}, Name: name, Source: source, Implied: true, Locked: m.locked[source]}
		m.result.Requirements = append(m.result.Requirements, r)
	}
	return r
}

func (s *scope) decodeRequirement(m *member) {
	if first := s.module.result.Requirement(m.name); first != nil {
		s.duplicate(m.head, fmt.Sprintf("the provider %q", m.name), first.Range)
		return
	}
	s.file = m.file
	r := s.module.require(m.name, m.Range)
	object, isObject := m.value.(*hclsyntax.ObjectConsExpr)
	if !isObject {
		r.Constraint = s.text(m)
		object = &hclsyntax.ObjectConsExpr{}
	}
	for _, item := range object.Items {
		name, _ := s.key(item.KeyExpr)
		at := rangeOf(hcl.RangeBetween(item.KeyExpr.Range(), item.ValueExpr.Range()))
		setting := &member{Node: ir.Node{Range: at}, file: m.file, name: name, head: at, value: item.ValueExpr}
		m.members = append(m.members, setting)
		s.decodeRequirementSetting(r, setting)
	}
	if s.hasComments() {
		layOut(m.file.text, object.SrcRange.Start.Byte, object.SrcRange.End.Byte, m.members)
	}
	r.Node, r.Implied, r.Locked = m.place(), false, s.locked[r.Source]
}

func (s *scope) decodeRequirementSetting(r *ir.Requirement, m *member) {
	switch m.name {
	case "source":
		if address := s.text(m); address != "" {
			r.Source = providerSource(address)
		}
		if parts := strings.Split(r.Source, "/"); len(parts) > 3 || slices.Contains(parts, "") {
			s.fail(m.Range, "this is not the address of a provider", "Write it as in hashicorp/aws.")
		}
	case "version":
		r.Constraint = s.text(m)
	case "configuration_aliases":
		for _, element := range s.elements(m) {
			if ref := s.providerRef(element); ref.Name != r.Name && ref.Name != "" {
				s.fail(s.at(element.Range()), fmt.Sprintf("expected an alias of %s", r.Name), "")
			} else if ref.Alias != "" {
				r.Aliases = append(r.Aliases, ref.Alias)
			}
		}
	default:
		s.unknown(m.head, fmt.Sprintf("%q is not a setting of a required provider", m.name), m.name,
			[]string{"source", "version", "configuration_aliases"})
	}
}

func (s *scope) decodeProvider(d *ir.Provider, b *member) {
	r := s.module.require(d.Name, b.head)
	if constraint := s.text(b.get("version")); constraint != "" {
		r.Constraint, r.Implied = bothConstraints(r.Constraint, constraint), false
	}
	if d.Alias != "" && !isName(d.Alias) {
		s.fail(b.get("alias").Range, fmt.Sprintf("%q is not a valid name", d.Alias), "")
	}
	for _, reserved := range []string{"count", "for_each", "depends_on", "source"} {
		if m := b.get(reserved); m != nil && !m.isBlock() {
			s.fail(m.head, reserved+" cannot be set on a provider", "")
		}
	}
	d.Body, d.Opaque = s.providerBody(b, r, (*catalog.Provider).Settings)
}

func bothConstraints(first, second string) string {
	if first == "" || first == second {
		return second
	}
	return first + ", " + second
}

// providerRef reads a reference such as aws or aws.west. Its name is empty after an error.
func (s *scope) providerRef(e hclsyntax.Expression) ir.ProviderRef {
	const wanted = "a provider, as in aws or aws.west"
	switch t := s.traversal(e, wanted); {
	case t == nil:
	case len(t) == 1, len(t) == 2 && attributeName(t, 1) != "":
		return ir.ProviderRef{Name: t.RootName(), Alias: attributeName(t, 1)}
	default:
		s.fail(s.at(e.Range()), "expected "+wanted, "")
	}
	return ir.ProviderRef{}
}

// configuredProvider reads a reference to a configuration that the module has, or that a caller must pass in.
func (s *scope) configuredProvider(e hclsyntax.Expression) ir.ProviderRef {
	ref, at := s.providerRef(e), s.at(e.Range())
	r, address := s.module.require(ref.Name, at), "provider."+ref.String()
	switch {
	case ref.Alias == "" || s.module.declared[address] != nil || slices.Contains(r.Aliases, ref.Alias):
	case s.module.isRoot():
		var known []string
		for _, declared := range s.module.addresses() {
			if name, ok := strings.CutPrefix(declared, "provider."); ok {
				known = append(known, name)
			}
		}
		s.unknown(at, fmt.Sprintf("no provider block configures %s", ref), ref.String(), known)
	default:
		r.Aliases = append(r.Aliases, ref.Alias)
	}
	return ref
}
