package main

import (
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/catalog"
)

// A place is where a value stands in a request or a response.
type place struct {
	path     string // keys joined by dots
	doc      string
	typ      *wire
	readOnly bool
}

func (p place) key() string { return p.path[strings.LastIndexByte(p.path, '.')+1:] }

// places lists an object's properties, and those of the objects within it that the SDK has merged into it.
func places(object *wire, properties []property, prefix string) (found []place) {
	members := object.members()
	var merged []place
	for _, name := range sortedKeys(members) {
		m := members[name]
		next := place{prefix + name, squash(m.Description), object.follow(&m.Type), m.Flags&readOnlyFlag != 0}
		kept := slices.ContainsFunc(properties, func(p property) bool {
			return strings.EqualFold(p.name, name) && (name != "properties" || prefix != "" || !hoists(next.typ, properties)) ||
				name != "properties" && p.doc != "" && p.doc == next.doc
		})
		if !kept && len(next.typ.members()) > 0 && strings.Count(prefix, ".") < 2 {
			for _, inner := range places(next.typ, properties, next.path+".") {
				inner.readOnly = inner.readOnly || next.readOnly
				merged = append(merged, inner)
			}
		} else {
			found = append(found, next)
		}
	}
	return append(found, merged...)
}

// hoists reports whether an SDK's own "properties" is the one within the wire's, whose other keys it has beside it.
func hoists(inner *wire, properties []property) bool {
	members := inner.members()
	_, repeats := members["properties"]
	return repeats && slices.ContainsFunc(properties, func(p property) bool {
		_, within := members[p.name]
		return within && p.name != "properties"
	})
}

// locate finds the place of each property. Both sides copy their descriptions from Azure's
// specification, which tells apart two places of one name, and confirms a rename.
func locate(object *wire, properties []property, input bool) map[string]place {
	free := slices.DeleteFunc(places(object, properties, ""), func(p place) bool { return input && p.readOnly })
	located := map[string]place{}
	sameName := func(p property, at place) bool { return squash(p.name) == squash(at.key()) }
	sameDoc := func(p property, at place) bool { return p.doc != "" && p.doc == at.doc }
	for _, agree := range []func(property, place) bool{
		func(p property, at place) bool { return sameName(p, at) && sameDoc(p, at) },
		func(p property, at place) bool {
			return sameName(p, at) && !strings.Contains(strings.TrimPrefix(at.path, "properties."), ".")
		},
		func(p property, at place) bool { return sameDoc(p, at) && slices.Contains(renames[at.key()], p.name) },
	} {
		for _, p := range properties {
			agrees := func(at place) bool { return agree(p, at) }
			i := slices.IndexFunc(free, agrees)
			if _, done := located[p.name]; !done && i >= 0 && !slices.ContainsFunc(free[i+1:], agrees) {
				located[p.name] = free[i]
				free = slices.Delete(free, i, i+1)
			}
		}
	}
	return located
}

// A role says what is kept of an object.
type role uint8

const (
	argument role = iota
	result
	// nestedResult keeps no further objects: the generic look-up reads what lies deeper.
	nestedResult
)

// A shaper gathers the nested types of one module.
type shaper struct {
	*module
	fields    map[string]map[string]string // by nested type and property
	seen      map[pairing]bool
	usedEnums map[string]bool
}

type pairing struct {
	block string
	wire  *wire
}

// shape writes the fields of an object. Without a wire type, the SDK's names are the wire's.
func (s *shaper) shape(properties []property, object *wire, as role) map[string]string {
	var located map[string]place
	if object != nil {
		located = locate(object, properties, as == argument)
	}
	fields := map[string]string{}
	for _, p := range properties {
		at, found := located[p.name]
		if object == nil {
			at, found = place{path: p.name}, true
		}
		typ := ""
		if found && !strings.ContainsAny(at.path, " :,") {
			typ = s.fieldType(p, at.typ, as)
		}
		if typ == "" && as == argument && !p.optional {
			at.path, typ = "?"+p.name, "a" // which no template can set, so that none gets this type
		}
		if typ != "" {
			fields[p.name] = field(p, at.path, typ)
		}
	}
	return fields
}

func field(p property, path, typ string) string {
	names := strings.Replace(path, "properties.", "~", 1)
	if p.python != "" && p.python != catalog.PythonName(p.name) {
		names += "," + p.name + "," + p.python
	} else if p.name != (place{path: path}).key() {
		names += "," + p.name
	}
	if !p.optional {
		typ += "!"
	}
	return names + ":" + typ
}

// fieldType checks a property's type against the wire's, and shapes the objects in it. It gives "" where they disagree.
func (s *shaper) fieldType(p property, w *wire, as role) string {
	if p.name == "userAssignedIdentities" && p.typ == "[s" && (w == nil || w.Kind == "ObjectType") {
		return "k"
	}
	leaf := strings.TrimLeft(p.typ, "[{")
	for _, mark := range p.typ[:len(p.typ)-len(leaf)] {
		if w == nil {
			break
		}
		if w = w.follow(map[rune]*reference{'[': w.ItemType, '{': w.AdditionalProperties}[mark]); w == nil {
			if leaf != "s" && leaf != "a" || mark != '{' { // tags are often described as any object
				return ""
			}
		}
	}
	block, isObject := strings.CutPrefix(leaf, "@")
	switch {
	case as != argument && (leaf == "a" && w != nil || isObject && as == nestedResult || strings.HasPrefix(leaf, "=")):
		return ""
	case strings.HasPrefix(leaf, "#"):
		if s.classes[leaf[1:]] != nil || s.enums[leaf[1:]] == nil { // Go renames the first, and the second is of numbers
			return ""
		}
		s.usedEnums[leaf[1:]] = true
	case !isObject:
	case s.blocks[block] == nil || w != nil && len(w.members()) == 0:
		return ""
	case !s.seen[pairing{block, w}]:
		s.seen[pairing{block, w}] = true
		if s.fields[block] == nil {
			s.fields[block] = map[string]string{}
		}
		for name, text := range s.shape(s.blocks[block], w, map[role]role{argument: argument, result: nestedResult}[as]) {
			if known := s.fields[block][name]; known == "" || known[0] == '?' {
				s.fields[block][name] = text
			}
		}
	}
	return p.typ
}
