// Package importid knows how an object that Terraform manages is handed to another tool: which id
// imports it, and what an import loses.
//
// A line of its tables is a type and its columns. The first form that can be filled in gives the id:
//
//	{a}        the attribute a, which must not be empty; a.b looks into a block
//	{a=text}   the same, or else the text
//	{a/}       the same, which must not have a slash
//	{a$}       what follows its last slash or colon, as the name does in an ARN
//	[_{a}]     the separator and the value, for each value that a has
//	~a/*/b/*   the state's id, if it has this shape
//
// The columns "again", "keep NAME..." and "lost NAME[=VALUE]..." set those fields of [Rule].
package importid

import (
	"cmp"
	_ "embed"
	"fmt"
	"maps"
	"path"
	"strconv"
	"strings"
)

//go:generate go run ./gen ../../.tools/node/node_modules documented.tsv

var (
	//go:embed documented.tsv
	documented string
	//go:embed rules.tsv
	rules string
)

// Rule says how the objects of one type are taken over. The zero Rule knows no way.
type Rule struct {
	// Again is set where creating the object a second time changes nothing.
	Again bool
	// Keep lists the results that only the old state has.
	Keep []string
	// Lost has the arguments that an import does not read, with what it sets them to, as text.
	Lost map[string]string

	typ   string
	forms []string
}

// For returns the rule for a resource type.
func For(typ string) Rule {
	rule := Rule{typ: typ, Lost: map[string]string{}}
	for _, column := range columns(rules, typ) {
		switch keyword, rest, _ := strings.Cut(column, " "); keyword {
		case "again":
			rule.Again = true
		case "keep":
			rule.Keep = strings.Fields(rest)
		case "lost":
			for argument := range strings.FieldsSeq(rest) {
				name, imported, _ := strings.Cut(argument, "=")
				rule.Lost[name] = imported
			}
		default:
			rule.forms = append(rule.forms, column)
		}
	}
	if rule.forms == nil && !rule.Again {
		rule.forms = columns(documented, typ)
	}
	return rule
}

// columns finds a type's line in a table that starts with a comment.
func columns(table, typ string) []string {
	_, rest, found := strings.Cut(table, "\n"+typ+"\t")
	if !found {
		return nil
	}
	line, _, _ := strings.Cut(rest, "\n")
	return strings.Split(strings.TrimSuffix(line, "\r"), "\t")
}

// ID gives the id that imports an object, from its attributes in the state.
func (r Rule) ID(attributes map[string]any) (id string, known bool) {
	switch r.typ {
	case "aws_security_group_rule":
		attributes = spellSecurityGroupRule(attributes)
	case "time_rotating": // one that was given its date has no period
		if periods, _ := fill("[{rotation_years}][{rotation_months}][{rotation_days}][{rotation_hours}][{rotation_minutes}]", attributes); periods == "" {
			return fill("{rfc3339},{rotation_rfc3339}", attributes)
		}
	}
	for _, form := range r.forms {
		if pattern, isPattern := strings.CutPrefix(form, "~"); isPattern {
			id = Text(attributes["id"])
			known, _ = path.Match(pattern, id) // a bad pattern matches nothing
		} else {
			id, known = fill(form, attributes)
		}
		if known {
			return id, true
		}
	}
	return "", false
}

// spellSecurityGroupRule gives a rule's attributes in the words of its import id.
func spellSecurityGroupRule(state map[string]any) map[string]any {
	rule := map[string]any{}
	maps.Copy(rule, state)
	if rule["protocol"] == "-1" {
		rule["protocol"] = "all"
	}
	if rule["self"] = nil; state["self"] == true {
		rule["self"], rule["source_security_group_id"] = "self", nil
	}
	return rule
}

// fill puts attributes into a form. It fails if one outside of brackets is empty and has no default.
func fill(form string, attributes map[string]any) (string, bool) {
	var id strings.Builder
	for {
		start := strings.IndexAny(form, "[{")
		if start < 0 {
			return id.String() + form, true
		}
		id.WriteString(form[:start])
		var inner string
		if form[start] == '[' {
			inner, form, _ = strings.Cut(form[start+1:], "}]")
			separator, name, _ := strings.Cut(inner, "{")
			for _, value := range valuesAt(attributes, name) {
				id.WriteString(separator + value)
			}
			continue
		}
		inner, form, _ = strings.Cut(form[start+1:], "}")
		name, fallback, hasDefault := strings.Cut(inner, "=")
		name, isSegment := strings.CutSuffix(name, "/")
		name, isLast := strings.CutSuffix(name, "$")
		value := strings.Join(valuesAt(attributes, name), "")
		if isLast {
			value = value[strings.LastIndexAny(value, "/:")+1:]
		}
		if value == "" && !hasDefault || isSegment && strings.Contains(value, "/") {
			return "", false
		}
		id.WriteString(cmp.Or(value, fallback))
	}
}

// valuesAt gives the texts that are not empty at a path such as "condition.title", through any lists.
func valuesAt(value any, name string) (texts []string) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			texts = append(texts, valuesAt(item, name)...)
		}
	case map[string]any:
		first, rest, _ := strings.Cut(name, ".")
		return valuesAt(value[first], rest)
	default:
		if text := Text(value); text != "" {
			return []string{text}
		}
	}
	return texts
}

// Text spells a value of the state. It is empty for null and for an empty collection.
func Text(value any) string {
	switch value := value.(type) {
	case nil:
		return ""
	case string:
		return value
	case bool:
		return strconv.FormatBool(value)
	case []any:
		if len(value) == 0 {
			return ""
		}
	case map[string]any:
		if len(value) == 0 {
			return ""
		}
	}
	return fmt.Sprint(value)
}
