package resolve

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/azure"
	"github.com/stackferry/stackferry/ir"
)

// percentDecoded turns each run of escapes that is one character of UTF-8 into that character.
const percentDecoded = `join("", [for token in regexall("(?is)%[0-7][0-9a-f]|%[cd][0-9a-f]%..|%e[0-9a-f]%..%..|%f[0-7]%..%..%..|.", a) :
	length(token) < 3 ? token : yamldecode(format("\"\\U%08x\"", sum([for place, pair in regexall("\\w\\w", token) :
		parseint(pair, 16) % (place > 0 ? 64 : [128, 32, 16, 8][length(token) / 3 - 1]) * pow(64, length(token) / 3 - 1 - place)])))])`

// text has the functions of strings.
func (a operands) text() ir.Expr {
	if form := textForms()[a.name]; form != "" {
		return a.formula(form)
	}
	switch a.name {
	case "string":
		return a.stringOf(a.at, a.args[0])
	case "json":
		return a.decoded(a.args[0])
	case "base64ToJson":
		return a.decoded(a.formula("base64decode(a)"))
	case "format":
		return a.format()
	case "join":
		return apply("join", a.args[1], a.mapped(a.args[0], a.asText))
	case "startsWith", "endsWith":
		return apply(strings.ToLower(a.name), a.lowerCase(a.args[0]), a.lowerCase(a.args[1]))
	case "substring":
		return apply("substr", append(a.args, ir.Number(-1))[:3]...)
	case "replace":
		return a.replaced(a.args[0], a.args[1], a.args[2])
	case "split":
		return a.split()
	case "padLeft":
		return a.padded(a.asText(a.args[0]), a.args[1], append(a.args, ir.Text(" "))[2])
	case "uniqueString":
		a.exact = append(a.exact, a.args...)
		return &ir.Call{Range: a.at, Function: ir.ARMFunction(a.name), Args: a.args}
	case "guid":
		a.exact = append(a.exact, a.args...)
		return apply("uuidv5", ir.Text(azure.GUIDNamespace), a.joined(between(a.args, "-")))
	case "newGuid":
		a.note(a.at, "newGuid gives another value on each run, as it does in each deployment", "Set the parameter to keep one value.")
		return apply("uuid")
	case "dataUriToString":
		data := a.formula(`regex("(?s),(.*)", a)[0]`)
		return formula(`can(regex("^[^,]*;base64,", a)) ? base64decode(b) : c`, a.args[0], data, formula(percentDecoded, data))
	case "uriComponentToString":
		return formula(percentDecoded, a.formula(`replace(a, "+", " ")`))
	case "uri":
		return a.uri()
	}
	return nil
}

func textForms() map[string]string {
	return map[string]string{
		"toLower": "lower(a)", "toUpper": "upper(a)", "trim": "trimspace(a)",
		"base64": "base64encode(a)", "base64ToString": "base64decode(a)",
		"dataUri":      `"data:text/plain;charset=utf-8;base64,${base64encode(a)}"`,
		"like":         `can(regex("(?is)^${replace(replace(b, "/[[:punct:]]/", "\\$0"), "\\*", ".*")}$", a))`,
		"uriComponent": `replace(urlencode(a), "+", "%20")`,
	}
}

// decoded reads JSON. Azure also takes single quotes, which YAML reads where the text is seen to have them.
func (s scope) decoded(text ir.Expr) ir.Expr {
	simple := s.defaults.simplify(text)
	if s.sizeOf(simple) < maxExpressionSize && reads(simple, func(e ir.Expr) bool { written, _ := ir.TextOf(e); return strings.Contains(written, "'") }) {
		return formula("try(jsondecode(a), yamldecode(a))", text)
	}
	return apply("jsondecode", text)
}

// between puts a separator between parts.
func between(parts []ir.Expr, separator string) (all []ir.Expr) {
	for i, part := range parts {
		if i > 0 {
			all = append(all, ir.Text(separator))
		}
		all = append(all, part)
	}
	return all
}

// joined makes text of parts, which are text or numbers.
func (s scope) joined(parts []ir.Expr) ir.Expr {
	if len(parts) == 1 && s.kindOf(parts[0]) == textKind {
		return parts[0]
	}
	return template(parts...)
}

// asText is a value as a part of text. One of unknown kind is taken to be text or a number.
func (s scope) asText(e ir.Expr) ir.Expr {
	switch s.kindOf(e) {
	case boolKind:
		return reduce(formula(`a ? "True" : "False"`, e))
	case nullKind:
		return ir.Text("")
	default:
		return e
	}
}

func (s scope) stringOf(at ir.Range, e ir.Expr) ir.Expr {
	switch s.kindOf(e) {
	case arrayKind, objectKind:
		return s.jsonOf(at, e)
	case anyKind:
		either := formula(`a == true ? "True" : a == false ? "False" : try(tostring(a), b)`, e, s.jsonOf(at, e))
		return s.shaped(either, typeShape(cty.String))
	default:
		return s.joined([]ir.Expr{s.asText(e)})
	}
}

// jsonOf writes JSON as Azure does: with members in their own order, and with <, > and & as they are.
func (s scope) jsonOf(at ir.Range, e ir.Expr) ir.Expr {
	known := s.shapeOf(e)
	quoted := func(name string) string {
		text, _ := json.Marshal(name) // a string always has a form
		return strings.NewReplacer(`\u003c`, "<", `\u003e`, ">", `\u0026`, "&").Replace(string(text))
	}
	if !s.spend(expansionSteps) {
		return e
	}
	switch members := func(m member) ir.Expr {
		return template(ir.Text(quoted(m.name)+":"), s.jsonOf(at, reduce(attr(e, m.name))))
	}; {
	case known.kind == numberKind || known.kind == boolKind || known.kind == nullKind:
		return s.folded(apply("jsonencode", e))
	case known.kind == objectKind && known.closed:
		return template(slices.Concat([]ir.Expr{ir.Text("{")}, between(each(known.members, members), ","), []ir.Expr{ir.Text("}")})...)
	case known.kind == arrayKind && (known.closed || len(known.item().members) > 0):
		if _, written := e.(*ir.List); !written && known.closed {
			items := list()
			for i := range known.members {
				items.Items = append(items.Items, &ir.Index{Of: e, Key: ir.Number(i)})
			}
			e = items
		}
		return formula(`"[${join(",", a)}]"`, s.mapped(e, func(item ir.Expr) ir.Expr { return s.jsonOf(at, item) }))
	case known.kind == objectKind || known.kind == arrayKind && !known.item().kind.primitive():
		s.note(at, "string() writes an object's members in the order of its default or type, and any others sorted by name",
			"Azure keeps the order in which they are given. Check this where the exact text matters.")
	}
	encoded := apply("jsonencode", e)
	if known.kind == objectKind && len(known.members) > 0 {
		order := list(each(known.members, func(m member) ir.Expr { return ir.Text(m.name) })...)
		encoded = formula(`"{${join(",", [for key in distinct(concat(b, keys(a))) : "${jsonencode(key)}:${jsonencode(a[key])}" if contains(keys(a), key)])}}"`, e, order)
	}
	return s.folded(formula(`replace(replace(replace(a, "\\u003c", "<"), "\\u003e", ">"), "\\u0026", "&")`, encoded))
}

// replaced avoids Terraform's replace where that might take the old text for a regular expression.
func (s scope) replaced(text, old, replacement ir.Expr) ir.Expr {
	if fixed, ok := ir.TextOf(s.plain.simplify(old)); ok && (len(fixed) < 2 || fixed[0] != '/' || !strings.HasSuffix(fixed, "/")) {
		return apply("replace", text, old, replacement)
	}
	return formula("join(c, split(b, a))", text, old, replacement)
}

func (a operands) split() ir.Expr {
	text, separator := a.args[0], a.args[1]
	if fixed, ok := a.constant(1); ok && fixed == "" {
		return list(text)
	}
	if a.kindOf(separator) != arrayKind {
		return apply("split", separator, text)
	}
	// Each separator becomes a character that no text holds.
	const anyOf = `"/${join("|", [for separator in b : replace(separator, "/[[:punct:]]/", "\\$0")])}/"`
	return formula(`split("\uffff", replace(a, b, "\uffff"))`, text, a.folded(formula(anyOf, text, separator)))
}

func (s scope) padded(text, width, filler ir.Expr) ir.Expr {
	n, fixed := wholeNumber(width)
	if character, _ := ir.TextOf(filler); fixed && n > 0 && (character == " " || character == "0") {
		return apply("format", ir.Text(fmt.Sprintf("%%%s%ds", strings.TrimSpace(character), n)), s.joined([]ir.Expr{text}))
	}
	return formula(`"${join("", [for place in range(max(b - length(a), 0)) : c])}${a}"`, s.joined([]ir.Expr{text}), width, filler)
}

// format reads a composite format string of .NET.
func (a operands) format() ir.Expr {
	layout, ok := a.constant(0)
	if !ok {
		return a.needsConstant("format string")
	}
	var parts []ir.Expr
	for layout != "" {
		next := strings.IndexAny(layout, "{}")
		switch {
		case next < 0:
			parts, layout = append(parts, ir.Text(layout)), ""
		case next > 0:
			parts, layout = append(parts, ir.Text(layout[:next])), layout[next:]
		case strings.HasPrefix(layout, "{{") || strings.HasPrefix(layout, "}}"):
			parts, layout = append(parts, ir.Text(layout[:1])), layout[2:]
		default:
			item, rest, closed := strings.Cut(layout[1:], "}")
			part := a.formatItem(item)
			if !closed || layout[0] != '{' || part == nil {
				return a.gap(a.at, "the format string has an item that is faulty or has no counterpart", "Use {0}, with at most a width and one of D, X, F, N or zeros.")
			}
			parts, layout = append(parts, part), rest
		}
	}
	return a.joined(parts)
}

func (a operands) formatItem(item string) ir.Expr {
	item, specifier, _ := strings.Cut(item, ":")
	place, alignment, aligned := strings.Cut(item, ",")
	i, err := strconv.Atoi(strings.TrimSpace(place))
	if err != nil || i < 0 || i >= len(a.args)-1 {
		return nil
	}
	value := a.args[i+1]
	switch k := a.kindOf(value); {
	case k == arrayKind || k == objectKind:
		value = formula(`replace(a, "\"", "'")`, a.jsonOf(a.at, value))
	case specifier != "" && (k == numberKind || k == anyKind):
		value = a.formatNumber(value, specifier)
	case mayBeMissing(value):
		value = formula(`a == null ? "" : b`, value, a.asText(value))
	default:
		value = a.asText(value)
	}
	if !aligned || value == nil {
		return value
	}
	width, err := strconv.Atoi(strings.TrimSpace(alignment))
	if err != nil {
		return nil
	}
	return apply("format", ir.Text(fmt.Sprintf("%%%ds", width)), a.joined([]ir.Expr{value}))
}

// mayBeMissing reports whether a value is that of a nullable parameter, or of tryGet.
func mayBeMissing(e ir.Expr) bool {
	if read, ok := e.(*ir.Ref); ok {
		input, ok := read.Target.(*ir.Input)
		return ok && !input.NonNull && !input.Untyped
	}
	return isCall(e, "try")
}

func (s scope) formatNumber(number ir.Expr, specifier string) ir.Expr {
	if strings.Trim(specifier, "0") == "" {
		specifier = "D" + strconv.Itoa(len(specifier))
	}
	if !regexp.MustCompile(`^[dDxXfFnN]\d{0,2}$`).MatchString(specifier) {
		return nil
	}
	digits, err := strconv.Atoi(specifier[1:])
	if err != nil && strings.ContainsAny(specifier, "fFnN") {
		digits = 2
	}
	sign, size := ir.Expr(ir.Text("")), number
	if !s.natural(number) {
		sign, size = formula(`a < 0 ? "-" : ""`, number), apply("abs", number)
	}
	switch letter := specifier[:1]; strings.ToUpper(letter) {
	case "D":
		return template(sign, apply("format", ir.Text(fmt.Sprintf("%%0%dd", max(digits, 1))), size))
	case "X":
		return apply("format", ir.Text(fmt.Sprintf("%%0%d%s", max(digits, 1), letter)), number)
	case "F":
		return apply("format", ir.Text(fmt.Sprintf("%%.%df", digits)), number)
	}
	decimals := strings.TrimSuffix("."+strings.Repeat("0", digits), ".")
	return template(sign, formula(`strrev(join(",", regexall("\\d{1,3}", strrev(tostring(a)))))`, size), ir.Text(decimals))
}

// uri resolves a reference against a base, as RFC 3986 does.
func (a operands) uri() ir.Expr {
	root := a.formula(`regex("^[^/]*//[^/?#]*", a)`)
	folder := formula(`"${b}${try(regex("^[^?#]*/", trimprefix(a, b)), "/")}"`, a.args[0], root)
	relative := a.formula(`replace(b, " ", "%20")`)
	start, _, _ := strings.Cut(a.keys.pattern(a.plain.simplify(a.args[1]), true), atomStart)
	switch before, _, _ := strings.Cut(start, "?"); {
	case strings.Contains(before, "./") || strings.HasPrefix(start, "?") || strings.HasPrefix(start, "#") || strings.HasPrefix(start, "//"):
		climbed := strings.TrimPrefix(start, "./")
		for ; strings.HasPrefix(climbed, "../"); climbed = climbed[3:] {
			folder = formula(`replace(a, "/(//.*/)[^/]*/$/", "$1")`, folder)
		}
		if rest, _, _ := strings.Cut(climbed, "?"); climbed == start || strings.Contains(rest, "./") {
			return a.gap(a.at, "the relative address of uri is not a path in its plainest form", "Write it without dot segments.")
		}
		return template(folder, apply("trimprefix", relative, ir.Text(strings.TrimSuffix(start, climbed))))
	case strings.HasPrefix(start, "/"):
		return template(root, relative)
	case strings.Contains(start, "://"):
		return relative
	case start != "":
		return template(folder, relative)
	}
	return formula(`b == "" ? a : can(regex("^[\\w+.-]+://", b)) ? b : startswith(b, "/") ? "${c}${b}" : "${d}${b}"`, a.args[0], relative, root, folder)
}
