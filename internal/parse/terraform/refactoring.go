package terraform

import (
	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/stackferry/stackferry/ir"
)

func (s *scope) decodeMove(d *ir.Move, b *member) (converted bool) {
	from, fromLookup := s.address(s.required(b, "from"))
	to, toLookup := s.address(s.required(b, "to"))
	if fromLookup || toLookup {
		s.gap(b.Range, "this block moves a data source", "Remove it: a data source is read again on every run.")
		return false
	}
	if from != nil && to != nil && (from[len(from)-1].Type == "") != (to[len(to)-1].Type == "") {
		s.fail(b.head, "from and to must both be resources, or both be modules", "")
	}
	d.From, d.To = from, to
	return true
}

func (s *scope) decodeImport(d *ir.Import, b *member) {
	d.ForEach = s.repetition(b).ForEach
	d.To = s.managedAddress(s.required(b, "to"))
	d.ID, d.Identity = s.argument(b.get("id")), s.argument(b.get("identity"))
	if (d.ID == nil) == (d.Identity == nil) {
		s.fail(b.head, "an import block needs either id or identity", "")
	}
	if given := b.get("provider"); given != nil && !isNull(given.value) {
		d.Provider = new(s.configuredProvider(given.value))
		s.module.require(d.Provider.Name, given.head)
	}
	switch {
	case d.To == nil:
	case d.To[len(d.To)-1].Type == "":
		s.fail(b.get("to").Range, "only a resource can be imported", "")
	case s.module.declared[d.To[:1].String()] == nil:
		s.unknown(b.get("to").Range, d.To[:1].String()+" is not declared", d.To[:1].String(), s.module.addresses())
	}
}

func (s *scope) decodeRemoval(d *ir.Removal, b *member) {
	d.From = s.managedAddress(s.required(b, "from"))
	d.Destroy = s.flag(b.block("lifecycle").get("destroy"), true)
	if len(d.From) == 1 && s.module.declared[d.From.String()] != nil {
		s.fail(b.head, d.From.String()+" is removed, but is still declared", "Delete its block, or this one.")
	}
	s.hasCount, s.hasEach = true, true
	d.Connection, d.Provisioners = s.provisioning(b)
}

func (s *scope) managedAddress(m *member) ir.Address {
	address, isLookup := s.address(m)
	if isLookup {
		s.fail(m.Range, "a data source cannot stand here", "")
	}
	return address
}

// address reads the address of a module call or a resource. It is nil after an error, and for a data source.
func (s *scope) address(m *member) (address ir.Address, isLookup bool) {
	if m == nil {
		return nil, false
	}
	inner, e := s.unquoted(m.value)
	if e == nil {
		return nil, false
	}
	parts := inner.addressParts(e)
	for len(parts) > 0 {
		if parts[0].Name == "data" {
			return nil, true
		}
		if parts[0].Name == "resource" && len(parts) > 2 {
			parts = parts[1:]
		}
		if len(parts) < 2 || parts[0].Key != nil || parts[0].Name != "module" && len(parts) > 2 {
			break
		}
		step := parts[1]
		if parts[0].Name != "module" {
			step.Type = parts[0].Name
		}
		if address, parts = append(address, step), parts[2:]; len(parts) == 0 {
			return address, false
		}
	}
	s.fail(s.at(m.value.Range()), "expected the address of a resource or a module", "Write it as in module.network.aws_vpc.main.")
	return nil, false
}

// addressParts returns the names in an address, each with the key that follows it. It is nil for any other expression.
func (s *scope) addressParts(e hclsyntax.Expression) []ir.AddressStep {
	var parts []ir.AddressStep
	var steps hcl.Traversal
	setKey := func(key ir.Expr) bool {
		if len(parts) == 0 || parts[len(parts)-1].Key != nil {
			return false
		}
		parts[len(parts)-1].Key = key
		return true
	}
	switch e := e.(type) {
	case *hclsyntax.ScopeTraversalExpr:
		parts, steps = []ir.AddressStep{{Name: e.Traversal.RootName()}}, e.Traversal[1:]
	case *hclsyntax.RelativeTraversalExpr:
		parts, steps = s.addressParts(e.Source), e.Traversal
	case *hclsyntax.IndexExpr:
		if parts = s.addressParts(e.Collection); !setKey(s.expr(e.Key)) {
			return nil
		}
	}
	for i, step := range steps {
		index, isIndex := step.(hcl.TraverseIndex)
		if parts == nil || isIndex && !setKey(s.literal(index.Key, index.SrcRange)) {
			return nil
		}
		if !isIndex {
			parts = append(parts, ir.AddressStep{Name: attributeName(steps, i)})
		}
	}
	return parts
}
