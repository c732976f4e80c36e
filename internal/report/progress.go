package report

import (
	"fmt"
	"io"
	"strings"
)

// barWidth leaves room for the count on a narrow terminal, where a wrapped line could not be redrawn.
const barWidth = 24

// Progress is a bar on the last line of a terminal. Elsewhere it prints nothing.
type Progress struct {
	out     io.Writer
	total   int
	visible bool
}

// NewProgress returns a bar for the given number of steps.
func NewProgress(out io.Writer, total int) *Progress {
	if !isTerminal(out) || total < 2 {
		out = io.Discard
	}
	return &Progress{out: out, total: total}
}

// Show draws the bar over its former self.
func (p *Progress) Show(done int) {
	filled := barWidth * done / max(p.total, 1)
	fmt.Fprintf(p.out, "\r[%s%s] %d/%d", strings.Repeat("#", filled), strings.Repeat("-", barWidth-filled), done, p.total)
	p.visible = true
}

// Clear frees the line for other text.
func (p *Progress) Clear() {
	if p.visible {
		fmt.Fprint(p.out, "\r\x1b[K")
	}
	p.visible = false
}
