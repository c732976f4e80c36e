package main

import (
	"regexp"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"
)

// tsType is a TypeScript type without pulumi.Input, pulumi.Output and undefined. One of its fields is set.
type tsType struct {
	name         string
	array, mapOf *tsType
	union        []*tsType
}

var tsToken = regexp.MustCompile(`\{\s*\[key: string\]:|\[\]|[\w.]+|"[^"]*"|\S`)

type tsParser struct{ tokens []string }

// parseTSType also reports whether the type admits undefined.
func parseTSType(source string) (typ *tsType, undefined bool) {
	p := tsParser{tsToken.FindAllString(source, -1)}
	return p.union(), strings.HasSuffix(strings.TrimRight(source, ">;"), "| undefined")
}

func (p *tsParser) take(token string) bool {
	if len(p.tokens) == 0 || p.tokens[0] != token {
		return false
	}
	p.tokens = p.tokens[1:]
	return true
}

func (p *tsParser) union() *tsType {
	var members []*tsType
	for more := true; more; more = p.take("|") {
		if t := p.operand(); t.name != "undefined" {
			members = append(members, t)
		}
	}
	if len(members) == 1 {
		return members[0]
	}
	return &tsType{union: members}
}

func (p *tsParser) operand() *tsType {
	t := &tsType{}
	if len(p.tokens) == 0 {
		return t
	}
	first := p.tokens[0]
	p.tokens = p.tokens[1:]
	switch {
	case first == "(":
		t = p.union()
		p.take(")")
	case strings.HasPrefix(first, "{"):
		t.mapOf = p.union()
		p.take(";")
		p.take("}")
	case p.take("<"):
		t = p.union()
		p.take(">")
	default:
		t.name = first
	}
	for p.take("[]") {
		t = &tsType{array: t}
	}
	return t
}

// plain is the member of a union that Terraform's value goes into: the first, as Pulumi orders them.
func (t *tsType) plain() *tsType {
	if len(t.union) > 0 {
		return t.union[0]
	}
	return t
}

// leaf is what is left inside all arrays and maps.
func (t *tsType) leaf() *tsType {
	switch plain := t.plain(); {
	case plain.array != nil:
		return plain.array.leaf()
	case plain.mapOf != nil:
		return plain.mapOf.leaf()
	}
	return t
}

// depth counts the arrays and maps around the leaf.
func (t *tsType) depth() int {
	switch t = t.plain(); {
	case t.array != nil:
		return 1 + t.array.depth()
	case t.mapOf != nil:
		return 1 + t.mapOf.depth()
	}
	return 0
}

// reference returns "module.Name" if the leaf is a type of that namespace: "inputs", "outputs" or "enums".
func (t *tsType) reference(namespace string) string {
	if t == nil {
		return ""
	}
	if name, ok := strings.CutPrefix(t.leaf().plain().name, namespace+"."); ok {
		return name
	}
	return ""
}

// takesObjects reports whether the leaf is a union with more than strings and enums.
func (t *tsType) takesObjects() bool {
	return slices.ContainsFunc(t.leaf().union, func(member *tsType) bool {
		return member.name != "string" && !strings.HasPrefix(member.name, "enums.")
	})
}

// ctyType has lists for arrays, and is dynamic for what is not a primitive or an enum.
func (t *tsType) ctyType() cty.Type {
	switch t = t.plain(); {
	case t.array != nil:
		return cty.List(t.array.ctyType())
	case t.mapOf != nil:
		return cty.Map(t.mapOf.ctyType())
	case t.name == "string" || strings.HasPrefix(t.name, "enums."):
		return cty.String
	case t.name == "number":
		return cty.Number
	case t.name == "boolean":
		return cty.Bool
	}
	return cty.DynamicPseudoType
}
