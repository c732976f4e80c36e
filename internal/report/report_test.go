package report_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/stackferry/stackferry/internal/report"
	"github.com/stackferry/stackferry/ir"
)

// shown prints a gap whose range is the part of source between « and ».
func shown(source string, colour bool) string {
	before, rest, _ := strings.Cut(source, "«")
	marked, after, _ := strings.Cut(rest, "»")
	start := ir.Pos{Line: strings.Count(before, "\n") + 1, Column: 5, Byte: len(before)}
	at := ir.Range{File: "main.tf", Start: start, End: ir.Pos{Byte: len(before + marked)}}
	var out strings.Builder
	d := ir.Diagnostic{Severity: ir.SeverityGap, Summary: "it is odd", Advice: "Mend it.", Range: at}
	report.Printer{Out: &out, Colour: colour}.Diagnostic(d, []byte(before+marked+after))
	return out.String()
}

func TestDiagnostic(t *testing.T) {
	assert.Equal(t, `main.tf:2:5: gap: it is odd
   2 | b = var.x + 1
     |     ^^^^^
  Mend it.

`, shown("a = 1\nb = «var.x» + 1\nc = 2\n", false))
}

func TestMarkerStandsUnderItsRange(t *testing.T) {
	long := strings.Repeat("é", 500)
	for name, test := range map[string]struct{ source, line, marker string }{
		"a tab":           {"\t«x»", "    x", "    ^"},
		"wide characters": {"日本 «語» x", "日本 語 x", "     ^^"},
		"an accent":       {"e\u0301 «x»", "e\u0301 x", "  ^"},
		"CRLF":            {"a\r\n«b\r\nc»", "b", "^"},
		"the end":         {"a = «»", "a = ", "    ^"},
		"an escape code":  {"\x1b[2J«x»", "\ufffd[2Jx", "    ^"},
		"a long line":     {long + "«x»" + long, "..." + long[:160] + "x" + long[:160] + "...", strings.Repeat(" ", 83) + "^"},
	} {
		t.Run(name, func(t *testing.T) {
			lines := strings.Split(shown(test.source, false), "\n")
			assert.Equal(t, []string{test.line, test.marker}, []string{lines[1][7:], lines[2][7:]})
		})
	}
}

func TestRangeBeyondTheSourceShowsNoLine(t *testing.T) {
	var out strings.Builder
	at := ir.Range{File: "a\x1b.tf", Start: ir.Pos{Line: 9, Column: 1, Byte: 99}}
	report.New(&out).Diagnostic(ir.Diagnostic{Severity: ir.SeverityNote, Summary: "one\ntwo", Range: at}, []byte("short"))
	assert.Equal(t, "a\ufffd.tf:9:1: note: one\n  two\n\n", out.String())
}

func TestColourIsForTerminals(t *testing.T) {
	file, err := os.Create(filepath.Join(t.TempDir(), "log"))
	require.NoError(t, err)
	defer file.Close()

	assert.False(t, report.New(file).Colour)
	assert.Contains(t, shown("«x»", true), "\x1b[1;33mgap:\x1b[0m")
}
