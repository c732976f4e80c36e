package main

import (
	"cmp"
	"slices"
	"strings"
)

// A pair is a class and the resource type that it may stand for.
type pair struct {
	module *module
	class  *member
	arm    *armType
	body   *wire
	// scope is "group", "subscription" or "any", and scopeArg the argument that says which.
	scope, scopeArg string
	// names has for each segment of the name its argument, or "=" and the only value that it has.
	names []string
	// variant is the kind or the name that the class is for, where a type has a class for each.
	variant string
	score   float64
}

const (
	groupArg = "resourceGroupName"
	// margin is how much better than its rivals a pair must be. A type that has none goes to the generic resource.
	margin = 0.15
	// leastCoverage is the share of a class's arguments that must have a place in the request.
	leastCoverage = 0.6
)

// pairAll keeps the pairs in which class and type each clearly fit the other best.
func pairAll(modules map[string]*module, types map[string]*armType) (kept []*pair) {
	byService := map[string][]*armType{}
	for _, name := range sortedKeys(types) {
		if namespace, _, _ := strings.Cut(name, "/"); len(types[name].versions) > 0 {
			service := squash(strings.TrimPrefix(namespace, "microsoft."))
			byService[service] = append(byService[service], types[name])
		}
	}
	var chosen []*pair
	for _, name := range sortedKeys(modules) {
		m := modules[name]
		for _, class := range sortedKeys(m.classes) {
			var candidates []*pair
			for _, service := range sortedKeys(m.classes[class].formerModules) {
				for _, t := range byService[service] {
					if p := tryPair(m, m.classes[class], t, types); p != nil {
						candidates = append(candidates, p)
					}
				}
			}
			chosen = append(chosen, clearBest(candidates)...)
		}
	}
	byType := map[string][]*pair{}
	for _, p := range chosen {
		byType[p.key()] = append(byType[p.key()], p)
	}
	for _, key := range sortedKeys(byType) {
		for _, p := range clearBest(byType[key]) {
			if p.hasKnownParents(byType) {
				kept = append(kept, p)
			}
		}
	}
	return kept
}

// hasKnownParents reports whether each parent's argument is named after the parent, or as in the parent's own class.
func (p *pair) hasKnownParents(byType map[string][]*pair) bool {
	path := strings.Split(p.arm.name, "/")
	for i, name := range p.names[:len(p.names)-1] {
		inParent := slices.ContainsFunc(byType[strings.Join(path[:i+2], "/")+"@"+p.scope], func(parent *pair) bool { return parent.names[i] == name })
		if !inParent && name[0] != '=' && name != "name" && name != "resourceName" && alike(name, path[i+1]) < 0.3 {
			return false
		}
	}
	return true
}

func (p *pair) key() string {
	return strings.TrimSuffix(p.arm.name+"@"+p.scope+"#"+strings.ToLower(p.variant), "#")
}

// getter gives the function that reads a class's resource. What it requires is what stands in the resource's id.
func (p *pair) getter() *member {
	return cmp.Or(p.module.functions["get"+p.class.name], p.module.functions["list"+p.class.name])
}

// narrow picks the variant of a discriminated body that the class is for.
func (p *pair) narrow() {
	if p.body.Discriminator == "name" && strings.HasPrefix(p.arm.name, "microsoft.web/sites/") {
		p.variant = siteSettings[strings.TrimSuffix(p.class.name, "Slot")]
	}
	for _, arg := range p.class.args {
		if constant, ok := strings.CutPrefix(arg.typ, "="); ok && arg.name == "kind" && p.body.Discriminator == "kind" {
			p.variant = constant
		}
	}
	p.body = p.body.variant(p.variant)
}

func clearBest(pairs []*pair) []*pair {
	slices.SortStableFunc(pairs, func(a, b *pair) int { return cmp.Compare(b.score, a.score) })
	if len(pairs) > 1 && pairs[0].score-pairs[1].score < margin {
		return nil
	}
	return pairs[:min(1, len(pairs))]
}

func tryPair(m *module, class *member, t *armType, types map[string]*armType) *pair {
	if class.version == "" {
		return nil
	}
	resource := nearest(t.versions, class.version)
	p := &pair{module: m, class: class, arm: t, body: resource.follow(resource.Body)}
	if p.body.Kind != "ObjectType" {
		p.narrow()
	}
	if p.body == nil || p.getter() == nil || !p.place(requiredNames(p.getter().args), resource.ScopeType, types) {
		return nil
	}
	args := p.bodyArgs()
	located := locate(p.body, args, true)
	coverage := share(len(located), len(args))
	writable := slices.DeleteFunc(places(p.body, args, ""), func(at place) bool { return at.readOnly || at.path == "name" })
	if coverage < leastCoverage || share(len(located), len(writable)) < leastCoverage {
		return nil
	}
	segments := strings.Split(t.name, "/")[1:]
	last := segments[len(segments)-1]
	likeness := max(alike(class.name, last), alike(p.names[len(p.names)-1], last))
	versions := versionOverlap(class, t)
	if stated, ok := classOverrides[t.name]; ok {
		if stated != class.name {
			return nil
		}
		p.score += 10
	} else if likeness < 0.5 && p.variant == "" || versions < 0.3 {
		return nil
	}
	p.score += coverage + share(len(located), len(writable)) + alike(class.name, last) + alike(class.name, strings.Join(segments, "")) + 2*versions
	return p
}

func requiredNames(args []property) (names []string) {
	for _, arg := range args {
		if !arg.optional {
			names = append(names, arg.name)
		}
	}
	return names
}

// place tells apart the arguments of an id: that of the scope, and that of each segment of the name.
func (p *pair) place(args []string, scopes int, types map[string]*armType) bool {
	p.scope = "subscription"
	for _, arg := range args {
		switch {
		case arg == groupArg && p.class.name != "ResourceGroup":
			p.scope, p.scopeArg = "group", arg
		case arg == "scope" || strings.HasSuffix(strings.ToLower(arg), "resourceuri"):
			p.scope, p.scopeArg = "any", arg
		}
		if !slices.ContainsFunc(p.class.args, func(own property) bool { return own.name == arg && own.typ == "s" }) {
			return false
		}
	}
	if p.scope == "subscription" && scopes&subscriptionScope == 0 || p.scope == "group" && scopes != 0 && scopes&groupScope == 0 {
		return false
	}
	args = slices.DeleteFunc(args, func(arg string) bool { return arg == p.scopeArg })
	path := strings.Split(p.arm.name, "/")
	p.names = make([]string, len(path)-1)
	var open []int
	for i := range p.names {
		only := onlyName(types[strings.Join(path[:i+2], "/")], p.class.version)
		if i == len(p.names)-1 && siteSettings[strings.TrimSuffix(p.class.name, "Slot")] != "" {
			only = p.variant
		}
		if only != "" && len(args) < len(p.names) {
			p.names[i] = "=" + only
		} else {
			open = append(open, i)
		}
	}
	if len(open) != len(args) || len(args) > 5 {
		return false
	}
	var orders []*pair
	permute(args, 0, func() {
		order := &pair{names: slices.Clone(p.names)}
		for i, segment := range open {
			order.names[segment] = args[i]
			order.score += alike(args[i], path[segment+1])
			// The provider makes up a resource's own name where it is left out, and never a parent's.
			if p.isOptional(args[i]) && segment == len(p.names)-1 {
				order.score += 2
			}
		}
		orders = append(orders, order)
	})
	if orders = clearBest(orders); len(orders) == 0 {
		return false
	}
	p.names = orders[0].names
	for i, name := range p.names {
		p.score += alike(name, path[i+1]) / float64(len(p.names))
	}
	return !slices.ContainsFunc(p.names[:len(p.names)-1], p.isOptional)
}

func (p *pair) isOptional(arg string) bool {
	return slices.ContainsFunc(p.class.args, func(own property) bool { return own.name == arg && own.optional })
}

func (p *pair) inID(arg property) bool {
	return arg.name == p.scopeArg || slices.Contains(p.names, arg.name)
}

func (p *pair) bodyArgs() []property { return slices.DeleteFunc(slices.Clone(p.class.args), p.inID) }

// onlyName gives the name of a type that has a single instance, or "".
func onlyName(t *armType, version string) string {
	if t == nil || len(t.versions) == 0 {
		return ""
	}
	resource := nearest(t.versions, version)
	name, ok := resource.follow(resource.Body).Properties["name"]
	if !ok {
		return ""
	}
	return resource.follow(&name.Type).Value
}

func permute(items []string, from int, visit func()) {
	if from == len(items) {
		visit()
	}
	for i := from; i < len(items); i++ {
		items[from], items[i] = items[i], items[from]
		permute(items, from+1, visit)
		items[from], items[i] = items[i], items[from]
	}
}

// versionOverlap compares the API versions that a class has had with those of a type, as far as both reach.
func versionOverlap(class *member, t *armType) float64 {
	known, last := map[string]bool{}, ""
	for version := range t.versions {
		known[squash(version)], last = true, max(last, squash(version))
	}
	both, either := 0, len(known)
	for version := range class.formerVersions {
		if known[version] {
			both++
		} else if version != "" && version < last {
			either++
		}
	}
	return share(both, either)
}

// alike gives the share of letter triples that two names have in common.
func alike(a, b string) float64 {
	triples := func(name string) map[string]bool {
		name = strings.TrimSuffix(strings.TrimSuffix(squash(name), "name"), "s")
		found := map[string]bool{}
		for i := range max(1, len(name)-2) {
			found[name[i:min(len(name), i+3)]] = true
		}
		return found
	}
	first, second, both := triples(a), triples(b), 0
	for triple := range first {
		if second[triple] {
			both++
		}
	}
	return (share(both, min(len(first), len(second))) + share(both, max(len(first), len(second)))) / 2
}

func share(part, whole int) float64 {
	if whole == 0 {
		return 1
	}
	return float64(part) / float64(whole)
}
