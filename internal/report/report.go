// Package report prints diagnostics for people.
package report

import (
	"fmt"
	"io"
	"os"
	"strings"
	"unicode"

	"github.com/stackferry/stackferry/ir"
)

// Printer writes to one stream.
type Printer struct {
	Out    io.Writer
	Colour bool
}

// New returns a printer that uses colour only if out is a terminal and the environment allows it.
func New(out io.Writer) Printer {
	return Printer{Out: out, Colour: isTerminal(out) && os.Getenv("NO_COLOR") == ""}
}

func isTerminal(out io.Writer) bool {
	file, ok := out.(*os.File)
	if !ok || os.Getenv("TERM") == "dumb" {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

// style is the parameter of an ANSI colour code.
type style string

const (
	bold   style = "1"
	dim    style = "2"
	red    style = "1;31"
	yellow style = "1;33"
	cyan   style = "1;36"
)

func styleOf(severity ir.Severity) style {
	switch severity {
	case ir.SeverityError:
		return red
	case ir.SeverityGap:
		return yellow
	}
	return cyan
}

func (p Printer) paint(s style, text string) string {
	if !p.Colour {
		return text
	}
	return "\x1b[" + string(s) + "m" + text + "\x1b[0m"
}

// Diagnostic prints a finding. Source is the text of its file, or nil to show no line of it.
func (p Printer) Diagnostic(d ir.Diagnostic, source []byte) {
	var b strings.Builder
	tint := styleOf(d.Severity)
	if place := d.Range.File; place != "" {
		if d.Range.Start.Line > 0 {
			place = fmt.Sprintf("%s:%d:%d", place, d.Range.Start.Line, d.Range.Start.Column)
		}
		b.WriteString(p.paint(bold, harmless(place)+":") + " ")
	}
	fmt.Fprintf(&b, "%s %s\n", p.paint(tint, string(d.Severity)+":"), indented(d.Summary))
	if line, marker, ok := excerpt(source, d.Range); ok {
		number := fmt.Sprintf("%4d", d.Range.Start.Line)
		fmt.Fprintf(&b, "%s %s\n", p.paint(dim, number+" |"), line)
		fmt.Fprintf(&b, "%s %s\n", p.paint(dim, strings.Repeat(" ", len(number))+" |"), p.paint(tint, marker))
	}
	if d.Advice != "" {
		fmt.Fprintf(&b, "  %s\n", indented(d.Advice))
	}
	fmt.Fprintln(p.Out, b.String())
}

// Line prints one line of text.
func (p Printer) Line(format string, args ...any) {
	fmt.Fprintln(p.Out, harmless(fmt.Sprintf(format, args...)))
}

// Count gives a number with its noun: "1 gap", "2 gaps".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

func indented(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = harmless(line)
	}
	return strings.Join(lines, "\n  ")
}

// harmless keeps the input's text from steering the terminal.
func harmless(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
			return unicode.ReplacementChar
		}
		return r
	}, strings.ReplaceAll(text, "\t", "    "))
}
