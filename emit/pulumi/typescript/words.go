package typescript

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"

	"github.com/zclconf/go-cty/cty"
)

func setOf(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

var (
	// reservedWords cannot name a variable, or name something that programs use.
	reservedWords = setOf(`arguments await break case catch class const continue debugger default delete do else enum eval export
		extends false finally for function if implements import in instanceof interface let new null package private protected
		public return static super switch this throw true try typeof undefined var void while with yield
		exports module process pulumi require globalThis`)
	globalTypes = setOf("Array Boolean Error Function Map Math Number Object Promise Record Set String Symbol")
	// inheritedMembers are those of objects and of components, which an argument or an output must not hide.
	inheritedMembers = setOf(`build constructor getData getProvider hasOwnProperty initialize isPrototypeOf propertyIsEnumerable
		pulumiResourceType registerOutputs then toLocaleString toString urn valueOf`)
	// outputMembers are those of an output itself, which hide the attributes of its value.
	outputMembers = setOf("allResources apply get isKnown isSecret promise resources then toJSON toString")
)

func isIdentifier(name string) bool {
	for i, r := range name {
		if r != '_' && r != '$' && (r|32 < 'a' || r|32 > 'z') && (i == 0 || r < '0' || r > '9') {
			return false
		}
	}
	return name != ""
}

// propertyKey spells a key in an object literal or a type.
func propertyKey(name string) string {
	switch {
	case name == "__proto__": // a plain key of this name would set the prototype
		return `["__proto__"]`
	case isIdentifier(name):
		return name
	}
	return quote(name)
}

func quote(s string) string { return `"` + escape(s, '"') + `"` }

// escape makes text safe between quotes. Between backticks it keeps new lines and tabs as they are.
func escape(s string, quote rune) string {
	if !strings.ContainsFunc(s, func(r rune) bool { return r < ' ' || r > '~' || r == '\\' || r == '$' || r == quote }) {
		return s
	}
	var escaped strings.Builder
	for i, r := range s {
		switch {
		case r == quote, r == '\\', quote == '`' && r == '$' && strings.HasPrefix(s[i:], "${"):
			escaped.WriteString(`\` + string(r))
		case unicode.IsPrint(r), quote == '`' && (r == '\n' || r == '\t'):
			escaped.WriteRune(r)
		case r == '\n', r == '\r', r == '\t':
			escaped.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		default:
			fmt.Fprintf(&escaped, `\u{%x}`, r)
		}
	}
	return escaped.String()
}

func number(v cty.Value) string {
	f, _ := v.AsBigFloat().Float64()
	if size := math.Abs(f); size != 0 && (size < 1e-6 || size >= 1e21) {
		return strconv.FormatFloat(f, 'e', -1, 64)
	}
	return strconv.FormatFloat(f, 'f', -1, 64)
}

// commentLines splits text at everything that ends a line in JavaScript, and keeps it from being read as a directive.
func commentLines(text string) []string {
	if strings.ContainsAny(text, "\r@\u2028\u2029") {
		text = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n", "\u2029", "\n", "@ts-", `\@ts-`).Replace(text)
	}
	return strings.Split(text, "\n")
}
