package shake

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// toy has "def NAME", "use NAME" for a name of another file, and "use NAME from MODULE".
var toy = Language{
	Read: func(block string) (names []string, imports []Import) {
		for line := range strings.Lines(block) {
			if rest, ok := strings.CutPrefix(line, "def "); ok {
				names = append(names, Word(rest))
			}
			if rest, ok := strings.CutPrefix(line, "use "); ok {
				name, module, _ := strings.Cut(strings.TrimSpace(rest), " from ")
				imports = append(imports, Import{Name: name, Module: module})
			}
		}
		return names, imports
	},
	Syntax: Syntax{SlashPatterns: true, Literals: []Literal{
		{Open: "#", Close: "\n"},
		{Open: `"`, Close: `"`, Escapes: true, Interpolation: "${"},
	}},
}

func texts(declarations []Declaration) []string {
	var result []string
	for _, declaration := range declarations {
		result = append(result, declaration.Text)
	}
	return result
}

func TestSelectFollowsUsesAndKeepsSourceOrder(t *testing.T) {
	library := New(toy,
		"use z from m2\nuse y from m1\nuse idle from m1\n\n# About a.\ndef a: z\n\n  b\n\n\ndef unused: idle\n\ndef b: a y z\n",
		"use a\n\ndef c: a\n\ndef c: second part",
	)
	declarations, imports := library.Select([]string{"c", "unknown"})
	assert.Equal(t, []string{"# About a.\ndef a: z\n\n  b", "def b: a y z", "def c: a", "def c: second part"}, texts(declarations))
	assert.Equal(t, []Import{{Name: "y", Module: "m1"}, {Name: "z", Module: "m2"}}, imports)
	assert.True(t, library.Has("unused"))
	assert.False(t, library.Has("idle"))
}

func TestAnotherFilesNameNeedsAnImportOrASharedScope(t *testing.T) {
	sources := []string{"def a", "def b: a"}
	declarations, _ := New(toy, sources...).Select([]string{"b"})
	assert.Equal(t, sources[1:], texts(declarations))

	shared := toy
	shared.SharedScope = true
	declarations, _ = New(shared, sources...).Select([]string{"b"})
	assert.Equal(t, sources, texts(declarations))
}

func TestIdentifiers(t *testing.T) {
	for code, want := range map[string]string{
		"a.member(...b) # no\nc":       "a b c",
		`"no \" ${a({b: "no"})} no" c`: "a b c",
		`a(/no"[/]\/no/g, b / c)`:      "a b c",
		`a "unfinished ${b`:            "a b",
		`a_1 "unfinished\`:             "a_1",
	} {
		var names []string
		toy.Syntax.identifiers(code, func(name string) { names = append(names, name) })
		assert.Equal(t, want, strings.Join(names, " "), code)
	}
}
