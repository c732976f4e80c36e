package catalog

import (
	"maps"
	"slices"
	"strings"
)

// GoNamer reproduces how Pulumi's Go generator avoids collisions within a package: resources choose
// first, then nested types, then functions. Each is named by its module and its TypeScript name.
type GoNamer struct {
	// Containers is set for the published SDKs, which declare an array and a map type for each resource.
	Containers bool

	members [3]map[goMember]bool
}

type goMember struct{ module, name string }

// The classes of name, in the order in which they choose.
const (
	goResource = iota
	goNested
	goFunction
)

// AddResource records a resource of the SDK, whether or not a Terraform type is paired with it.
func (n *GoNamer) AddResource(module []string, name string) { n.add(goResource, module, name) }

// AddNested records a nested type of the SDK.
func (n *GoNamer) AddNested(module []string, name string) { n.add(goNested, module, name) }

// AddFunction records a function of the SDK.
func (n *GoNamer) AddFunction(module []string, name string) { n.add(goFunction, module, name) }

func (n *GoNamer) add(class int, module []string, name string) {
	if n.members[class] == nil {
		n.members[class] = map[goMember]bool{}
	}
	n.members[class][goMember{strings.Join(module, "/"), name}] = true
}

// Name sets GoName on every type and nested type of the schema that has a Pulumi counterpart,
// and says which fields are pointers.
func (n *GoNamer) Name(s *Schema) {
	each := func(visit func(class int, module []string, name string, goName *string)) {
		s.Walk(func(t *Type, kind Kind) {
			if t.Token != "" {
				visit([...]int{Resource: goResource, DataSource: goFunction}[kind], t.Module, t.Member, &t.GoName)
			}
		}, func(b *Block) {
			if b.Name != "" {
				visit(goNested, b.Module, b.Name, &b.GoName)
			}
		})
	}
	each(func(class int, module []string, name string, _ *string) { n.add(class, module, name) })
	names := n.choose()
	each(func(class int, module []string, name string, goName *string) {
		*goName = names[class][goMember{strings.Join(module, "/"), name}]
	})
	s.markGoPointers()
}

// markGoPointers applies the rule for optional fields. A nested type is one struct for both input and output.
func (s *Schema) markGoPointers() {
	var owner Kind
	s.Walk(func(t *Type, kind Kind) {
		owner = kind
		for _, f := range t.Body.Fields {
			f.GoInputOptional, f.GoOutputOptional = f.Input && !f.InputRequired, f.OutputOptional
		}
	}, func(b *Block) {
		asInput := b.Input && (owner == Resource || !b.Output)
		for _, f := range b.Fields {
			optional := asInput && !f.InputRequired || !asInput && f.OutputOptional
			f.GoInputOptional, f.GoOutputOptional = optional, optional
		}
	})
}

func (n *GoNamer) choose() (names [3]map[goMember]string) {
	taken := map[goMember]bool{}
	for class, members := range n.members {
		names[class] = map[goMember]string{}
		for _, m := range slices.SortedFunc(maps.Keys(members), func(a, b goMember) int { return strings.Compare(a.name, b.name) }) {
			candidates := goCandidates(class, upperFirst(m.name))
			free := slices.IndexFunc(candidates, func(name string) bool {
				return !slices.ContainsFunc(n.declarations(class, name), func(d string) bool { return taken[goMember{m.module, d}] })
			})
			name := candidates[(free+len(candidates))%len(candidates)] // the last, if none is free
			for _, declaration := range n.declarations(class, name) {
				taken[goMember{m.module, declaration}] = true
			}
			names[class][m] = name
		}
	}
	return names
}

func goCandidates(class int, name string) []string {
	switch class {
	case goResource:
		return []string{name, name + "Resource", name + "Res"}
	case goNested:
		return []string{name, name + "Type", name + "Typ"}
	default:
		return []string{name, "Lookup" + strings.TrimPrefix(name, "Get")}
	}
}

func (n *GoNamer) declarations(class int, name string) []string {
	switch class {
	case goResource:
		names := []string{name, name + "Input", name + "Output", name + "Args", name + "State", "New" + name, "Get" + name}
		if n.Containers {
			names = append(names, name+"Array", name+"Map")
		}
		return names
	case goNested:
		return []string{name, name + "Input", name + "Output"}
	default:
		return []string{name, name + "Args", name + "Result"}
	}
}
