package main

import (
	"cmp"
	"slices"
	"strings"
)

// A writer gathers the catalog's lines. The package native describes their format.
type writer struct {
	modules map[string]*module
	shapers map[string]*shaper
	lines   []string
}

func write(modules map[string]*module, pairs []*pair) string {
	w := &writer{modules: modules, shapers: map[string]*shaper{}}
	for _, p := range pairs {
		w.resource(p)
	}
	resources := modules["resources"]
	w.plain(resources, resources.classes["Resource"])
	w.plain(resources, resources.functions["getResource"])
	w.plain(modules["authorization"], modules["authorization"].functions["getClientConfig"])
	for _, s := range w.shapers {
		for name := range s.usedEnums {
			w.add(s.name+".#"+name, strings.Join(s.enums[name], "\t"))
		}
		for block, fields := range s.fields {
			w.add(s.name+"."+block, s.goName("@"+block), list(fields))
		}
	}
	slices.Sort(w.lines)
	return strings.Join(w.lines, "")
}

func (w *writer) add(columns ...string) { w.lines = append(w.lines, strings.Join(columns, "\t")+"\n") }

func (w *writer) shaper(m *module) *shaper {
	if w.shapers[m.name] == nil {
		w.shapers[m.name] = &shaper{module: m, fields: map[string]map[string]string{}, seen: map[pairing]bool{}, usedEnums: map[string]bool{}}
	}
	return w.shapers[m.name]
}

// goName gives a name in the Go SDK, or "" where it is the usual one.
func (m *module) goName(name string) string {
	if m.goNames[name] == upperFirst(strings.TrimPrefix(name, "@")) {
		return ""
	}
	return m.goNames[name]
}

func list(fields map[string]string) string {
	var texts []string
	for _, name := range sortedKeys(fields) {
		texts = append(texts, fields[name])
	}
	return strings.Join(texts, " ")
}

// plain adds a member that stands for no one resource type.
func (w *writer) plain(m *module, of *member) {
	s := w.shaper(m)
	w.add(of.name, m.name, of.name, m.goName(of.name), "", "", "", list(s.shape(of.args, nil, argument)), list(s.shape(of.results, nil, result)), "")
}

func (w *writer) resource(p *pair) {
	s, getter := w.shaper(p.module), p.getter()
	// The look-up shares the class's results, so only those that it has too are kept.
	results := slices.DeleteFunc(slices.Clone(p.class.results), func(own property) bool {
		return !slices.ContainsFunc(getter.results, func(other property) bool {
			return other.name == own.name && other.typ == own.typ && other.optional == own.optional
		})
	})
	lookup := ""
	if getter.version == p.class.version && getter.name == "get"+p.class.name {
		lookup = p.module.goNames[getter.name]
	}
	w.member(p.key(), p, p.class, s.shape(p.bodyArgs(), p.body, argument), s.shape(results, p.body, result), lookup)
	overrides := actionOverrides[p.arm.name]
	for _, action := range sortedKeys(overrides) {
		function := p.module.functions[overrides[action]]
		w.member(p.key()+"/"+action, p, function, nil, s.shape(function.results, nil, result), "")
	}
	for _, action := range sortedKeys(p.arm.actions) {
		function, described := p.functionFor(action)
		if function == nil || overrides[action] != "" {
			continue
		}
		request := cmp.Or(described.follow(described.Input), &wire{})
		args := s.shape(slices.DeleteFunc(slices.Clone(function.args), p.inID), request, argument)
		w.member(p.key()+"/"+action, p, function, args, s.shape(function.results, described.follow(described.Output), result), "")
	}
}

func (w *writer) member(key string, p *pair, of *member, args, results map[string]string, lookup string) {
	m := p.module
	w.add(key, m.name, of.name, m.goName(of.name), of.version, p.scopeArg, strings.Join(p.names, " "), list(args), list(results), lookup)
}

// functionFor finds the function that takes a resource's id and what an action takes, and gives what that gives.
func (p *pair) functionFor(action string) (*member, *wire) {
	id := requiredNames(p.getter().args)
	var candidates []*pair
	for _, name := range sortedKeys(p.module.functions) {
		function := p.module.functions[name]
		if function.version == "" || !strings.HasPrefix(name, "list") || p.variant != "" {
			continue
		}
		described := nearest(p.arm.actions[action], function.version)
		output := described.follow(described.Output)
		request := locate(cmp.Or(described.follow(described.Input), &wire{}), function.args, true)
		outside := slices.DeleteFunc(requiredNames(function.args), func(name string) bool { return request[name].path != "" && !slices.Contains(id, name) })
		if output == nil || len(function.results) == 0 || !slices.Equal(outside, id) {
			continue
		}
		coverage := share(len(locate(output, function.results, false)), len(function.results))
		noun := strings.TrimPrefix(action, "list")
		if coverage >= leastCoverage && strings.Contains(squash(name), strings.TrimSuffix(noun, "s")) {
			candidates = append(candidates, &pair{class: function, body: described, score: coverage + 2*alike(name, "list"+p.class.name+noun)})
		}
	}
	if best := clearBest(candidates); len(best) > 0 {
		return best[0].class, best[0].body
	}
	return nil, nil
}
