package lower

import (
	"slices"

	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
	"github.com/stackferry/stackferry/ir"
)

// isRename reports whether a move stays within its module and type, which is what an alias by name can say.
func isRename(move *ir.Move) bool {
	return len(move.From) == 1 && len(move.To) == 1 && move.From[0].Type == move.To[0].Type
}

// formerNames gives the names that moved blocks say an instance had. An alias that names nothing does no harm.
func (s *scope) formerNames(typ, name string, key plan.Expr) (names []plan.Expr) {
	type place struct {
		name string
		key  plan.Expr
	}
	seen := map[*ir.Move]bool{}
	for places := []place{{name, key}}; len(places) > 0; places = places[1:] {
		now := places[0]
		for _, move := range s.moves[ir.AddressStep{Type: typ, Name: now.name}] {
			if seen[move] {
				continue
			}
			seen[move] = true
			from, to := move.From[0], move.To[0]
			before := place{from.Name, now.key}
			if from.Key != nil {
				before.key = s.expr(from.Key).Expr
			} else if to.Key != nil {
				before.key = nil
			}
			former := s.logicalName(typ, before.name, before.key)
			if to.Key != nil && now.key != nil { // only that instance had the name, and every other keeps its own
				same := &plan.Binary{Typed: typed(boolType), Op: ir.Equal, Left: now.key, Right: s.expr(to.Key).Expr}
				former = choose(same, former, s.logicalName(typ, name, key))
			}
			if before.name != name || before.key != key {
				names = append(names, former)
			}
			places = append(places, before)
		}
	}
	return names
}

func (s *scope) noteMove(d *ir.Move) {
	if !isRename(d) {
		s.note(d.Range, "this move between modules or types has no alias in the program",
			"None is needed: no Pulumi stack has the resource under its old address.")
	}
}

func (s *scope) removal(d *ir.Removal) {
	if len(d.Provisioners) > 0 {
		s.leaveOut(d, "Pulumi cannot run a provisioner for what it never created", "Apply this removal with Terraform, delete the block, and convert again.")
		return
	}
	advice := "Pulumi leaves it alone too, as no stack holds it."
	if d.Destroy {
		advice = "No Pulumi stack holds it. If it still exists, apply this removal with Terraform first."
	}
	s.note(d.Range, d.From.String()+" is no longer managed", advice)
}

// importsInPlace reports whether an import can be an option of its resource, beside which it then stands.
func importsInPlace(d *ir.Import) bool {
	_, fixed := ir.TextOf(d.ID)
	return fixed && d.ForEach == nil && len(d.To) == 1 && d.To[0].Key == nil
}

func (s *scope) importID(d *ir.Resource) plan.Expr {
	if adoption := s.imports[ir.AddressStep{Type: d.Type, Name: d.Name}]; adoption != nil {
		return s.expr(adoption.ID).Expr
	}
	return nil
}

// adopt has a resource that is created later, in any module, import what exists.
func (s *scope) adopt(d *ir.Import) {
	if importsInPlace(d) {
		return
	}
	if d.ID == nil {
		s.leaveOut(d, "Pulumi imports by id, not by identity", "Give the import an id, and convert again.")
		return
	}
	loop := &plan.Each{Origin: s.originOf(d)}
	if d.ForEach != nil {
		over := s.beforeDeploying(d.ForEach, func() value { return s.knownAs(d.ForEach, anyType) })
		loop.Iteration, _ = s.iterate(plain(s.now(over, "the for_each of an import")), "key", "value")
		s.contexts = map[ir.ContextKind]func() value{
			ir.EachKey:   func() value { return plain(read(loop.Key)) },
			ir.EachValue: func() value { return plain(read(loop.Value)) },
		}
	}
	token, name := s.importTarget(d)
	id := s.beforeDeploying(d.ID, func() value { return s.operand(d.ID, stringType) })
	if name == nil || id.eventual() && d.ForEach != nil {
		s.leaveOut(d, "this import's resource or id is not known before anything is deployed", "Import it with `pulumi import`.")
		return
	}
	adoption := &plan.Do{Origin: s.originOf(d), Call: call(plan.HelperAdopt, nothingType, text(token), name, s.now(id, "the id of an import"))}
	if d.ForEach == nil {
		s.emit(adoption)
		return
	}
	adoption.Origin = plan.Origin{}
	loop.Iteration, loop.Body = withoutUnusedKey(loop.Iteration), []plan.Stmt{adoption}
	s.emit(loop)
}

// importTarget gives the type and the name in Pulumi of the instance that an import names. The name is nil if it is not known.
func (s *scope) importTarget(d *ir.Import) (token string, name plan.Expr) {
	module := s.source
	for _, step := range d.To {
		var key plan.Expr
		if step.Key != nil {
			v := s.checked(s.knownAs(step.Key, nil))
			if v.eventual() {
				return "", nil
			}
			if key = v.Expr; !key.Type().Primitive() {
				key = s.checked(s.convert(v, stringType)).Expr
			}
		}
		index := slices.IndexFunc(module.Declarations, func(d ir.Declaration) bool { return d.Address() == ir.Address{step}.String() })
		if index < 0 {
			return "", nil
		}
		name = findNeighbours(module).instanceName(name, step.Type, step.Name, key)
		switch target := module.Declarations[index].(type) {
		case *ir.ModuleCall:
			if module = target.Module; module == nil {
				return "", nil
			}
		case *ir.Resource:
			return s.tokenOf(module, target), name
		}
	}
	return "", nil
}
