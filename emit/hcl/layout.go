package hcl

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/apparentlymart/go-textseg/v15/textseg"
)

const indentWidth = 2

// layout collects native syntax, and indents and aligns it by the rules of terraform fmt.
// Those go by the brackets on each line, so it is told of them instead of lexing the text again.
type layout struct {
	text  []byte // without indentation, alignment and line ends
	lines []line
	line  line // the one being written
	// levels holds, for each level of indentation, how many brackets opened it.
	levels []int
	// ended counts the finished lines of the file, those within heredocs included.
	ended int
	// mustBreak is set after a heredoc, whose closing marker ends its line.
	mustBreak bool
}

// line is a span of layout.text. All of a heredoc belongs to the line that opens it.
type line struct {
	start, end int
	// equals and comment are where those cells begin, or 0.
	equals, comment int
	indent          int
	// brackets are those opened less those closed, and leadBrackets is that count before equals.
	brackets, leadBrackets int
}

func (l *layout) write(s string) {
	if l.mustBreak {
		l.newline()
	}
	l.text = append(l.text, s...)
}

func (l *layout) open(bracket string) {
	l.write(bracket)
	l.line.brackets++
}

func (l *layout) close(bracket string) {
	l.write(bracket)
	l.line.brackets--
}

func (l *layout) equals() {
	if l.line.equals == 0 {
		l.line.equals, l.line.leadBrackets = len(l.text), l.line.brackets
	}
	l.write(" = ")
}

// beside ends the line's code with a comment.
func (l *layout) beside(comment string) {
	l.line.comment = len(l.text)
	l.write(" ")
	l.write(comment)
}

// column is about where the next text will stand.
func (l *layout) column() int {
	return len(l.levels)*indentWidth + len(l.text) - l.line.start
}

func (l *layout) newline() {
	current := &l.line
	for closed := -current.brackets; closed > 0 && len(l.levels) > 0; {
		last := len(l.levels) - 1
		taken := min(closed, l.levels[last])
		closed -= taken
		if l.levels[last] -= taken; l.levels[last] == 0 {
			l.levels = l.levels[:last]
		}
	}
	current.end, current.indent = len(l.text), len(l.levels)*indentWidth
	if current.brackets > 0 {
		l.levels = append(l.levels, current.brackets)
	}
	if current.brackets != current.leadBrackets {
		current.equals = 0 // a value that goes on in the next line is not aligned
	}
	l.ended += 1 + bytes.Count(l.text[current.start:], []byte("\n"))
	l.lines = append(l.lines, *current)
	l.line, l.mustBreak = line{start: len(l.text)}, false
}

// bytes gives the finished lines.
func (l *layout) bytes() []byte {
	beforeEquals := l.padding(func(ln line) int { return ln.equals }, nil)
	beforeComment := l.padding(func(ln line) int { return ln.comment }, beforeEquals)
	out := make([]byte, 0, len(l.text)+len(l.lines)*12)
	for i, ln := range l.lines {
		from := ln.start
		if from < ln.end {
			out = appendSpaces(out, ln.indent)
		}
		for _, cell := range [...]struct{ at, padding int }{{ln.equals, beforeEquals[i]}, {ln.comment, beforeComment[i]}} {
			if cell.at > 0 {
				out, from = appendSpaces(append(out, l.text[from:cell.at]...), cell.padding), cell.at
			}
		}
		out = append(append(out, l.text[from:ln.end]...), '\n')
	}
	return out
}

// padding gives, for each line, the spaces that line a cell up with the same cell of its neighbours.
func (l *layout) padding(cell func(line) int, earlier []int) []int {
	padding := make([]int, len(l.lines))
	for first := 0; first < len(l.lines); first++ {
		widest, next := 0, first
		for ; next < len(l.lines) && cell(l.lines[next]) > 0; next++ {
			ln := l.lines[next]
			padding[next] = ln.indent + columns(l.text[ln.start:cell(ln)])
			if earlier != nil {
				padding[next] += earlier[next]
			}
			widest = max(widest, padding[next])
		}
		for ; first < next; first++ {
			padding[first] = widest - padding[first]
		}
	}
	return padding
}

func columns(text []byte) int {
	if utf8.RuneCount(text) == len(text) {
		return len(text)
	}
	count, _ := textseg.TokenCount(text, textseg.ScanGraphemeClusters) // this scanner never fails
	return count
}

func appendSpaces(out []byte, count int) []byte {
	return append(out, strings.Repeat(" ", count)...)
}

func (l *layout) endsWith(s string) bool { return bytes.HasSuffix(l.text, []byte(s)) }

// insertSpace adds a space within the line that is being written.
func (l *layout) insertSpace(at int) {
	l.text = slices.Insert(l.text, at, ' ')
	if l.line.equals > at {
		l.line.equals++
	}
}
