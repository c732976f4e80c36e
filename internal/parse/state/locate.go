package state

import (
	"slices"

	"github.com/stackferry/stackferry/ir"
)

// A Placement is an instance at the address that the configuration has for it now.
type Placement struct {
	*Instance
	// Address hides that of the state.
	Address Address
	// Modules has the module that declares each step of the address. It and Resource are nil if the configuration lacks the instance.
	Modules  []*ir.Module
	Resource *ir.Resource
}

// Locate finds each instance in a configuration, after the moves that Terraform's next plan would make.
func Locate(root *ir.Module, instances []*Instance) []Placement {
	l := &locator{taken: map[string]bool{}, declared: map[*ir.Module]*declarations{}}
	for _, instance := range instances {
		if !instance.Deposed {
			l.taken[instance.Address.String()] = true
		}
	}
	placements := make([]Placement, len(instances))
	for i, instance := range instances {
		placements[i] = Placement{Instance: instance, Address: instance.Address}
		if !instance.Deposed {
			placements[i] = l.place(root, instance)
		}
	}
	return placements
}

type locator struct {
	// taken holds the addresses that have an object, to which Terraform moves no other.
	taken    map[string]bool
	declared map[*ir.Module]*declarations
}

type declarations struct {
	resources map[Step]*ir.Resource
	calls     map[string]*ir.ModuleCall
	moves     []*ir.Move
}

func (l *locator) in(m *ir.Module) *declarations {
	if l.declared[m] == nil {
		d := &declarations{resources: map[Step]*ir.Resource{}, calls: map[string]*ir.ModuleCall{}, moves: ir.All[*ir.Move](m)}
		for _, r := range ir.All[*ir.Resource](m) {
			if r.Mode == ir.Managed {
				d.resources[Step{Type: r.Type, Name: r.Name}] = r
			}
		}
		for _, call := range ir.All[*ir.ModuleCall](m) {
			d.calls[call.Name] = call
		}
		l.declared[m] = d
	}
	return l.declared[m]
}

func (l *locator) place(root *ir.Module, instance *Instance) Placement {
	address, made := instance.Address, map[*ir.Move]bool{}
	for next := address; next != nil; next = l.moved(root, address, made) {
		address = next
	}
	p := Placement{Instance: instance, Address: slices.Clone(address)}
	module := root
	for i, step := range address {
		var repetition *ir.Repetition
		p.Modules = append(p.Modules, module)
		if call := l.in(module).calls[step.Name]; step.Type == "" && call != nil && call.Module != nil {
			repetition, module = &call.Repetition, call.Module
		} else if p.Resource = l.in(module).resources[Step{Type: step.Type, Name: step.Name}]; p.Resource != nil {
			repetition = &p.Resource.Repetition
		}
		var fits bool
		if p.Address[i].Key, fits = fitKey(step.Key, repetition); !fits {
			return Placement{Instance: instance, Address: instance.Address}
		}
	}
	now := p.Address.String()
	if now != instance.Address.String() && l.taken[now] {
		return Placement{Instance: instance, Address: instance.Address}
	}
	l.taken[now] = true
	return p
}

// fitKey gives an instance the key that its declaration has for it. Adding or removing a count keeps the first instance.
func fitKey(key any, r *ir.Repetition) (fitted any, fits bool) {
	_, isText := key.(string)
	switch {
	case r == nil:
		return nil, false
	case r.ForEach != nil:
		return key, isText
	case r.Count == nil:
		return nil, key == nil || key == 0
	case key == nil:
		return 0, true
	}
	return key, !isText
}

// moved makes one move that has not been made, and returns nil if none applies. Moves of the
// innermost module go first, as those of its callers name what it has under its present names.
func (l *locator) moved(module *ir.Module, address Address, made map[*ir.Move]bool) Address {
	if call := l.in(module).calls[address[0].Name]; len(address) > 1 && call != nil && call.Module != nil {
		if inner := l.moved(call.Module, address[1:], made); inner != nil {
			return slices.Concat(address[:1], inner)
		}
	}
	for _, move := range l.in(module).moves {
		if to := apply(move, address); to != nil && !made[move] {
			made[move] = true
			return to
		}
	}
	return nil
}

// apply gives the address that a move leads to, or nil if it does not concern this one.
func apply(move *ir.Move, address Address) Address {
	from, to := addressOf(move.From), addressOf(move.To)
	if len(from) == 0 || len(to) == 0 || len(from) > len(address) {
		return nil
	}
	// With no key at either end, a move takes every instance along.
	if end, target := &from[len(from)-1], &to[len(to)-1]; end.Key == nil && target.Key == nil {
		end.Key = address[len(from)-1].Key
		target.Key = end.Key
	}
	if !slices.Equal(from, address[:len(from)]) {
		return nil
	}
	return append(to, address[len(from):]...)
}

func addressOf(written ir.Address) Address {
	address := make(Address, len(written))
	for i, step := range written {
		address[i] = Step{Type: step.Type, Name: step.Name}
		if step.Key == nil {
			continue
		}
		if key, ok := ir.Fold(step.Key); ok {
			address[i].Key = keyFrom(key)
		}
	}
	return address
}
