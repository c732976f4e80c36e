package golang

import (
	"go/format"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// randomCode makes an expression that parses, whatever its types.
func randomCode(random *rand.Rand, depth int) *code {
	word := func() string { return "n" + strings.Repeat("x", random.IntN(1<<random.IntN(8))) }
	if depth == 0 {
		return []*code{name(word()), quoted("é" + word()), quoted(strings.Repeat("a \"line\"\n", 4)), constant("1")}[random.IntN(4)%(2+random.IntN(3))]
	}
	part := func() *code { return randomCode(random, random.IntN(depth)) }
	items := make([]item, random.IntN(6))
	for i := range items {
		items[i].value = part()
	}
	switch random.IntN(8) {
	case 0:
		return compound(shapeCall, name(word()), "", items)
	case 1:
		for i := range items {
			items[i].key, items[i].spaced = []*code{name(word()), quoted("ü" + word())}[random.IntN(2)], random.IntN(8) == 0
			if random.IntN(8) == 0 {
				items[i].comments = commentLines(word())
			}
		}
		return composite("T", items)
	case 2:
		return composite("[]T", items)
	case 3:
		return unary([]string{"-", "!", "*"}[random.IntN(3)], part())
	case 4:
		return index(method(name(word()), word(), part()), part())
	case 5:
		return function("func() T", []*statement{{parts: []any{"return ", part()}}})
	}
	operators := strings.Fields("|| && == < + - * / %")
	return binary(part(), operators[random.IntN(len(operators))], part())
}

func TestWriterWritesWhatGofmtWould(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		w := &writer{text: []byte("package main\n"), mention: func(string, string) {}}
		w.statements([]*statement{{parts: []any{"func f()"}, body: []*statement{{parts: []any{"_ = ", randomCode(random, 5)}}}}})
		w.write("\n")
		formatted, err := format.Source(w.text)
		require.NoError(t, err, "%s", w.text)
		require.Equal(t, string(formatted), string(w.text))
	}
}
