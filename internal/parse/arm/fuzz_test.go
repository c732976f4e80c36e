package arm

import (
	"encoding/json"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/ir"
)

// FuzzJSON wants all strict JSON within the limits read, and every fault placed within the text.
func FuzzJSON(f *testing.F) {
	for _, seed := range []string{`{"a": [1, -2.5e3, true, null, "\u00e9\n"]}`, "{a: 'b', /* c */ // d\n}", `"\ud800"`, "[[[", "/*"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		value, fault := readJSON("f", text)
		if fault == nil {
			require.LessOrEqual(t, value.Where().End.Byte, len(text))
			return
		}
		require.LessOrEqual(t, fault.at.Start.Byte, len(text))
		if len(text) < 256 && utf8.Valid(text) && !strings.ContainsAny(string(text), "eE") { // an exponent has a limit of its own
			require.False(t, json.Valid(text), fault.message)
		}
	})
}

// FuzzExpression wants a whole tree or a fault.
func FuzzExpression(f *testing.F) {
	for _, seed := range []string{"concat('a''b', -1)", "parameters('p').a[0]['b']", "ns.f( )", "f(", "99999999999999999999"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		e, fault := readExpression(ir.Range{}, text)
		require.NotEqual(t, e == nil, fault == nil)
		ir.Walk(e, func(e ir.Expr) bool {
			if c, ok := e.(*ir.Call); ok {
				require.NotEmpty(t, c.Function.Name)
				require.NotContains(t, c.Args, nil)
			}
			return true
		})
	})
}
