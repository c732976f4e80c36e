package functions

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// gzipCases are seeded calls on inputs too large for the table, in its format, and what compress/gzip gives.
func gzipCases(t *testing.T) (calls []byte, want []string) {
	t.Helper()
	random := rand.New(rand.NewPCG(1, 2))
	var table []tableCase
	for range 60 {
		text := repetitiveText(random)
		compressed := gzipped(t, text)
		table, want = append(table, stringCall(t, "base64gzip", compressed, text)), append(want, compressed)
	}
	return []byte(canonical(t, table)), want
}

// regexCases are seeded calls of replace, with what Go's regexp, which Terraform uses, gives.
func regexCases(t *testing.T) []tableCase {
	t.Helper()
	random := rand.New(rand.NewPCG(1, 2))
	var table []tableCase
	for range 3000 {
		pattern, text := pick(random, 8, patternPieces...), pick(random, 8, "a", "a", "b", "B", "1", " ", "\n", "😀")
		const groups = "<$0|$1|$2>"
		var result any
		if expression, err := regexp.Compile(pattern); err == nil {
			result = expression.ReplaceAllString(text, groups)
		}
		table = append(table, stringCall(t, "replace", result, text, "/"+pattern+"/", groups))
	}
	return table
}

var patternPieces = strings.Fields(`a a b . * + ? *? | ( ) (a) (b*) (a|b) (a|(b)) (?:ab?) ^ $ {2} {1,} {0,2}
	[ab] [^a] [ ] - \w \W \s \b \B \z (?i) (?m) (?s) (?U) 😀`)

// pick joins up to most pieces.
func pick(random *rand.Rand, most int, pieces ...string) string {
	var text strings.Builder
	for range random.IntN(most + 1) {
		text.WriteString(pieces[random.IntN(len(pieces))])
	}
	return text.String()
}

// repetitiveText is up to 256 KiB of words from a vocabulary of any size, so that every form of block occurs.
func repetitiveText(random *rand.Rand) string {
	words := make([]string, 1+random.IntN(1<<random.IntN(13)))
	letters := 1 + random.IntN(127)
	for i := range words {
		for range 1 + random.IntN(1<<random.IntN(7)) {
			words[i] += string(rune(random.IntN(1 + random.IntN(letters))))
		}
	}
	var text strings.Builder
	for size := random.IntN(8 << random.IntN(16)); text.Len() < size; {
		text.WriteString(words[random.IntN(len(words))])
	}
	return text.String()
}

// gzipped flushes before it closes, as Terraform does.
func gzipped(t *testing.T, text string) string {
	t.Helper()
	var compressed bytes.Buffer
	writer := gzip.NewWriter(&compressed)
	_, err := writer.Write([]byte(text))
	require.NoError(t, err)
	require.NoError(t, writer.Flush())
	require.NoError(t, writer.Close())
	return base64.StdEncoding.EncodeToString(compressed.Bytes())
}

// stringCall is a case whose arguments are strings. A nil result means that it fails.
func stringCall(t *testing.T, function string, result any, args ...string) tableCase {
	t.Helper()
	source := function + canonical(t, args)
	c := tableCase{Source: source[:min(len(source), 120)], Function: function, Fails: result == nil, Result: json.RawMessage(canonical(t, result))}
	for _, arg := range args {
		c.Types, c.Args = append(c.Types, json.RawMessage(`"string"`)), append(c.Args, json.RawMessage(canonical(t, arg)))
	}
	return c
}
