package report

import "strings"

// Table prints rows of equal length, with their columns lined up on a terminal.
func (p Printer) Table(rows [][]string) {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], columns(harmless(cell)))
		}
	}
	for _, row := range rows {
		var line strings.Builder
		for i, cell := range row {
			line.WriteString(cell + strings.Repeat(" ", widths[i]-columns(harmless(cell))+2))
		}
		p.Line("%s", strings.TrimRight(line.String(), " "))
	}
}
