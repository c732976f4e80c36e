package terraform

import (
	"bytes"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/ir"
)

// interval is what stands between two nodes: only comments, space and punctuation.
type interval struct {
	// beside is on the line where the first node ends.
	beside     []string
	paragraphs [][]string
	// blankFirst and blankLast tell of a blank line before the first paragraph and after the last.
	blankFirst, blankLast bool
}

func readInterval(text []byte, start, end int, afterNode bool) interval {
	var found interval
	newlines := 0
	for at := start; at < min(end, len(text)); {
		lines, size := readComment(text[at:min(end, len(text))])
		switch {
		case size == 0:
			if text[at] == '\n' {
				newlines++
				afterNode = false
			}
			at++
			continue
		case afterNode && len(lines) == 1:
			found.beside = append(found.beside, lines[0])
		case len(found.paragraphs) == 0:
			found.blankFirst = newlines > 1
			found.paragraphs = [][]string{lines}
		case newlines > 1:
			found.paragraphs = append(found.paragraphs, lines)
		default:
			last := &found.paragraphs[len(found.paragraphs)-1]
			*last = append(*last, lines...)
		}
		at, newlines = at+size, 0
	}
	found.blankLast = newlines > 1
	if len(found.paragraphs) == 0 {
		found.blankFirst = found.blankLast
	}
	return found
}

// readComment returns the lines and the size of a comment at the start of text. The size is 0 if there is none.
func readComment(text []byte) ([]string, int) {
	switch {
	case text[0] != '#' && text[0] != '/':
	case text[0] == '#', bytes.HasPrefix(text, []byte("//")):
		line, _, _ := bytes.Cut(text, []byte("\n"))
		marker := len("//")
		if text[0] == '#' {
			marker = len("#")
		}
		return []string{commentLine(string(line[marker:]))}, len(line)
	case bytes.HasPrefix(text, []byte("/*")):
		inner, _, _ := bytes.Cut(text[len("/*"):], []byte("*/"))
		return blockCommentLines(string(inner)), len(inner) + len("/**/")
	}
	return nil, 0
}

func commentLine(line string) string {
	return strings.ToValidUTF8(strings.TrimRight(strings.TrimPrefix(line, " "), " \t\r"), "\uFFFD")
}

// blockCommentLines drops the margin that the lines share, be it a column of stars or an indent.
func blockCommentLines(inner string) []string {
	lines := strings.Split(strings.TrimRight(strings.TrimLeft(inner, "*"), "* \t\r\n"), "\n")
	starred, indent := true, len(inner)
	for _, line := range lines[1:] {
		if text := strings.TrimLeft(line, " \t"); strings.TrimSpace(text) != "" {
			starred = starred && text[0] == '*'
			indent = min(indent, len(line)-len(text))
		}
	}
	for i, line := range lines {
		switch {
		case i == 0:
		case starred:
			line = strings.TrimPrefix(strings.TrimLeft(line, " \t"), "*")
		default:
			line = " " + line[min(indent, len(line)):]
		}
		lines[i] = commentLine(line)
	}
	if len(lines) > 1 && lines[0] == "" {
		return lines[1:]
	}
	return lines
}

// layOut gives nodes the comments and blank lines around them, between start and end in text.
// Where there are no nodes it returns the comments instead.
func layOut[T interface{ Info() *ir.Node }](text []byte, start, end int, nodes []T) []string {
	var previous *ir.Node
	read := func(end int) interval {
		between := readInterval(text, start, end, previous != nil)
		if len(between.beside) > 0 {
			commentsOf(previous).Beside = strings.Join(between.beside, " ")
		}
		return between
	}
	for _, n := range nodes {
		node := n.Info()
		between := read(node.Start.Byte)
		node.Spaced = between.blankFirst && previous != nil
		if last := len(between.paragraphs) - 1; last >= 0 {
			comments := commentsOf(node)
			comments.Detached = between.paragraphs
			if !between.blankLast {
				comments.Above = append(between.paragraphs[last], comments.Above...)
				comments.Detached = append([][]string(nil), between.paragraphs[:last]...)
			}
		}
		previous, start = node, node.End.Byte
	}
	rest := joinParagraphs(read(end).paragraphs)
	if previous == nil || rest == nil {
		return rest
	}
	commentsOf(previous).Below = rest
	return nil
}

func joinParagraphs(paragraphs [][]string) []string {
	var lines []string
	for _, paragraph := range paragraphs {
		if lines != nil {
			lines = append(lines, "")
		}
		lines = append(lines, paragraph...)
	}
	return lines
}

func commentsOf(node *ir.Node) *ir.Comments {
	if node.Comments == nil {
		node.Comments = &ir.Comments{}
	}
	return node.Comments
}

func addAbove(node *ir.Node, lines []string) {
	if len(lines) > 0 {
		comments := commentsOf(node)
		comments.Above = append(comments.Above, lines...)
	}
}

// allLines returns every line of the comments, which may be nil, in source order.
func allLines(c *ir.Comments) []string {
	if c == nil {
		return nil
	}
	lines := slices.Concat(joinParagraphs(c.Detached), c.Above)
	if c.Beside != "" {
		lines = append(lines, c.Beside)
	}
	return append(lines, c.Below...)
}
