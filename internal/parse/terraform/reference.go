package terraform

import (
	"fmt"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/ir"
)

// binding is a symbol that is in scope.
type binding struct {
	outer  *binding
	symbol *ir.Symbol
	// key is set for the iterator of a dynamic block, whose value is symbol.
	key *ir.Symbol
	// element is set for a splat over elementOf, whose symbol has no name in the source.
	element   *hclsyntax.AnonSymbolExpr
	elementOf ir.Expr
}

func (s *scope) reference(t hcl.Traversal) ir.Expr {
	name := t.RootName()
	for b := s.bindings; b != nil; b = b.outer {
		switch {
		case b.element != nil || b.symbol.Name != name:
		case b.key != nil:
			return s.iterator(b, t)
		default:
			return s.steps(&ir.SymbolRef{Range: s.at(t[0].SourceRange()), Symbol: b.symbol}, t[1:])
		}
	}
	switch {
	case s.constant:
		s.fail(s.at(t.SourceRange()), "a reference cannot stand here", "Write the value out. Text needs quotes.")
		return invalid(s.at(t.SourceRange()))
	case s.template != nil:
		return s.steps(&ir.SymbolRef{Range: s.at(t[0].SourceRange()), Symbol: s.templateVariable(name)}, t[1:])
	}
	switch name {
	case "self":
		return s.context(ir.Self, t, 1)
	case "count", "each", "path", "terraform":
		return s.context(ir.ContextKind(name+"."+attributeName(t, 1)), t, 2)
	case "data", "ephemeral", "action", "resource":
		return s.declaration(t, 3)
	}
	return s.declaration(t, 2)
}

// attributeName returns the name at a step of a traversal. It is empty where the step is absent or an index.
func attributeName(t hcl.Traversal, step int) string {
	if step < len(t) {
		if attribute, ok := t[step].(hcl.TraverseAttr); ok {
			return attribute.Name
		}
	}
	return ""
}

func (s *scope) templateVariable(name string) *ir.Symbol {
	for _, symbol := range s.template.Symbols {
		if symbol.Name == name {
			return symbol
		}
	}
	symbol := &ir.Symbol{Name: name}
	s.template.Symbols = append(s.template.Symbols, symbol)
	return symbol
}

func (s *scope) iterator(b *binding, t hcl.Traversal) ir.Expr {
	at := s.at(t[:min(2, len(t))].SourceRange())
	key, value := &ir.SymbolRef{Range: at, Symbol: b.key}, &ir.SymbolRef{Range: at, Symbol: b.symbol}
	name := attributeName(t, 1)
	if len(t) > 1 {
		if index, ok := t[1].(hcl.TraverseIndex); ok && index.Key.Type() == cty.String {
			name = index.Key.AsString()
		}
	}
	switch {
	case name == "key":
		return s.steps(key, t[2:])
	case name == "value":
		return s.steps(value, t[2:])
	case name != "" && s.guards == 0:
		s.fail(at, fmt.Sprintf("the iterator %s has only a key and a value", b.symbol.Name),
			fmt.Sprintf("Did you mean %s.value.%s?", b.symbol.Name, name))
	}
	return s.steps(&ir.Object{Range: at, Items: []*ir.Item{
		{Node: ir.Node{Range: at}, Name: "key", Value: key},
		{Node: ir.Node{Range: at}, Name: "value", Value: value},
	}}, t[1:])
}

// context reads a context value that takes the first steps of a traversal.
func (s *scope) context(kind ir.ContextKind, t hcl.Traversal, steps int) ir.Expr {
	steps = min(steps, len(t))
	at := s.at(t[:steps].SourceRange())
	allowed, where := true, ""
	switch kind {
	case ir.CountIndex:
		allowed, where = s.hasCount, "in a block that sets count"
	case ir.EachKey, ir.EachValue:
		allowed, where = s.hasEach, "in a block that sets for_each"
	case ir.Self:
		allowed, where = s.hasSelf, "in a provisioner, a connection or a postcondition"
	case ir.ModulePath, ir.RootPath, ir.WorkingDir, ir.Workspace, ir.Applying:
	case "terraform.env":
		s.fail(at, "Terraform no longer has terraform.env", "Write terraform.workspace.")
	default:
		s.unknown(at, fmt.Sprintf("there is no value named %s", strings.TrimSuffix(string(kind), ".")), string(kind), []string{
			string(ir.CountIndex), string(ir.EachKey), string(ir.EachValue), string(ir.ModulePath),
			string(ir.RootPath), string(ir.WorkingDir), string(ir.Workspace), string(ir.Applying),
		})
	}
	if !allowed {
		s.fail(at, fmt.Sprintf("%s cannot be used here", kind), fmt.Sprintf("It has a value only %s.", where))
	}
	return s.steps(&ir.Context{Range: at, Kind: kind}, t[steps:])
}

// declaration reads a reference whose address is the first steps of a traversal.
func (s *scope) declaration(t hcl.Traversal, steps int) ir.Expr {
	at := s.at(t[:min(steps, len(t))].SourceRange())
	address := t.RootName()
	for step := 1; step < steps; step++ {
		name := attributeName(t, step)
		if name == "" {
			s.incomplete(at, address)
			return invalid(at)
		}
		address += "." + name
	}
	if e := s.module.declared[strings.TrimPrefix(address, "resource.")]; e != nil {
		switch e.declaration.(type) {
		case *ir.Input, *ir.Local, *ir.Resource, *ir.ModuleCall:
			return s.steps(&ir.Ref{Range: at, Target: e.declaration}, t[steps:])
		}
		s.fail(at, address+" cannot be read in an expression", "Put the value in a local, and read that.")
		return invalid(at)
	}
	if lookup := "data." + address; s.module.declared[lookup] != nil {
		s.fail(at, address+" is not declared", fmt.Sprintf("Did you mean %q?", lookup))
	} else if s.errors <= maxErrors {
		s.unknown(at, address+" is not declared", address, s.module.addresses())
	}
	return invalid(at)
}

func (s *scope) incomplete(at ir.Range, start string) {
	advice := "Follow it with a dot and a name, or put text in quotes."
	for _, prefix := range []string{"var.", "local.", "module."} {
		if s.module.declared[prefix+start] != nil {
			advice = fmt.Sprintf("Did you mean %q?", prefix+start)
		}
	}
	s.fail(at, fmt.Sprintf("%q is not a whole reference", start), advice)
}

// steps applies the attributes and indexes of a traversal.
func (s *scope) steps(of ir.Expr, t hcl.Traversal) ir.Expr {
	for _, step := range t {
		at := s.at(step.SourceRange())
		at.Start = of.Where().Start
		switch step := step.(type) {
		case hcl.TraverseAttr:
			attr := &ir.Attr{Range: at, Of: of, Name: step.Name}
			s.recordOutputRead(attr)
			of = attr
		case hcl.TraverseIndex:
			of = &ir.Index{Range: at, Of: of, Key: s.literal(step.Key, step.SrcRange)}
		}
	}
	return of
}

// outputRead is an attribute of a module call, which can be checked once the module is read.
type outputRead struct {
	call *ir.ModuleCall
	attr *ir.Attr
	// ofElement is set where an index or a splat comes between the two.
	ofElement, bySplat bool
}

func (s *scope) recordOutputRead(attr *ir.Attr) {
	read, of := outputRead{attr: attr}, attr.Of
	switch e := of.(type) {
	case *ir.Index:
		of, read.ofElement = e.Of, true
	case *ir.SymbolRef:
		if b := s.bindings; b != nil && b.symbol == e.Symbol {
			of, read.ofElement, read.bySplat = b.elementOf, true, true
		}
	}
	if ref, ok := of.(*ir.Ref); ok && s.guards == 0 {
		if read.call, ok = ref.Target.(*ir.ModuleCall); ok {
			s.module.outputReads = append(s.module.outputReads, read)
		}
	}
}

func (m *module) checkOutputReads() {
	for _, read := range m.outputReads {
		called, name := m.called[read.call], read.attr.Name
		switch {
		case read.call.Count != nil && !read.ofElement:
			m.fail(read.attr.Range, read.call.Address()+" sets count, so it is a list",
				fmt.Sprintf("Pick an instance, as in %s[0].%s.", read.call.Address(), name))
		case called == nil || called.broken || called.declared["output."+name] != nil || m.stopped():
		case read.bySplat && read.call.ForEach == nil, !read.bySplat && read.ofElement == read.call.Repeated():
			var names []string
			for _, output := range ir.All[*ir.Output](called.result) {
				names = append(names, output.Name)
			}
			m.unknown(read.attr.Range, fmt.Sprintf("%s has no output named %q", read.call.Address(), name), name, names)
		}
	}
}
