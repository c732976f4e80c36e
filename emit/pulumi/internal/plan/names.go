package plan

import (
	"strconv"
	"strings"
	"unicode"
)

// Namer gives variables names that a language allows, and that hide no other name in scope.
type Namer struct {
	spell    func(words []string) string
	reserved func(name string) bool
	names    map[*Var]string
	taken    map[string]bool
	// lastNumber spares a search from 2 for each of many variables with one name.
	lastNumber map[string]int
	declared   []declaration
}

type declaration struct {
	variable *Var
	// outer is the variable's name in an enclosing scope: two nested applies may share a parameter.
	outer    string
	numbered string
}

// NewNamer returns a Namer that spells names with spell, and avoids those that are reserved.
func NewNamer(spell func(words []string) string, reserved func(name string) bool) *Namer {
	return &Namer{spell: spell, reserved: reserved, names: map[*Var]string{}, taken: map[string]bool{}, lastNumber: map[string]int{}}
}

// Declare names a variable, until a Release of an earlier Mark.
func (n *Namer) Declare(v *Var) string {
	entry := declaration{variable: v, outer: n.names[v]}
	name := ""
	for _, candidate := range v.Names {
		if name = n.spell(Words(candidate)); n.Free(name) {
			break
		}
	}
	if !n.Free(name) {
		entry.numbered = name
		for !n.Free(name) {
			n.lastNumber[entry.numbered]++
			name = entry.numbered + strconv.Itoa(n.lastNumber[entry.numbered]+1)
		}
	}
	n.names[v], n.taken[name] = name, true
	n.declared = append(n.declared, entry)
	return name
}

// Free reports whether a name is neither reserved nor in scope.
func (n *Namer) Free(name string) bool { return !n.taken[name] && !n.reserved(name) }

// Name returns the name of a variable that is in scope.
func (n *Namer) Name(v *Var) string { return n.names[v] }

// Mark opens a scope.
func (n *Namer) Mark() int { return len(n.declared) }

// Release closes the scope that a Mark opened.
func (n *Namer) Release(mark int) {
	for i := len(n.declared) - 1; i >= mark; i-- {
		entry := n.declared[i]
		delete(n.taken, n.names[entry.variable])
		delete(n.lastNumber, entry.numbered)
		n.names[entry.variable] = entry.outer
	}
	n.declared = n.declared[:mark]
}

// Words splits a name of any case into lower-case words, of which the first starts with a letter.
func Words(name string) []string {
	words := make([]string, 0, 4)
	start, previous, isCapitals := -1, rune(0), !strings.ContainsFunc(name, unicode.IsLower)
	for i, r := range name + "_" {
		inWord := unicode.IsLetter(r) || unicode.IsDigit(r)
		if start >= 0 && (!inWord || unicode.IsUpper(r) && !unicode.IsUpper(previous) && !isCapitals) {
			words, start = append(words, strings.ToLower(name[start:i])), -1
		}
		if inWord && start < 0 {
			start = i
		}
		previous = r
	}
	if len(words) == 0 || strings.IndexFunc(words[0], unicode.IsLetter) != 0 {
		return append([]string{"value"}, words...)
	}
	return words
}

// SnakeCase spells words as snake_case.
func SnakeCase(words []string) string { return strings.Join(words, "_") }

// CamelCase spells words as camelCase.
func CamelCase(words []string) string { return words[0] + PascalCase(words[1:]) }

// PascalCase spells words as PascalCase.
func PascalCase(words []string) string {
	var name strings.Builder
	for _, word := range words {
		for i, r := range word {
			if i == 0 {
				r = unicode.ToUpper(r)
			}
			name.WriteRune(r)
		}
	}
	return name.String()
}
