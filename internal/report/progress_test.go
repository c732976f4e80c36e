package report

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestProgressRedrawsAndClearsItsLine(t *testing.T) {
	var terminal strings.Builder
	p := &Progress{out: &terminal, total: 4}
	p.Show(1)
	p.Show(4)
	p.Clear()
	p.Clear()
	assert.Equal(t, "\r[######------------------] 1/4\r[########################] 4/4\r\x1b[K", terminal.String())
}

func TestTableLinesUpWideAndHarmfulText(t *testing.T) {
	var out strings.Builder
	Printer{Out: &out}.Table([][]string{{"本番", "a"}, {"x\ny", "b"}})
	assert.Equal(t, "本番  a\nx\uFFFDy   b\n", out.String())
}
