package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"hash/maphash"
	"strconv"
	"strings"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"github.com/spf13/cobra"

	"github.com/stackferry/stackferry/internal/batch"
	"github.com/stackferry/stackferry/internal/report"
	"github.com/stackferry/stackferry/internal/wire"
	"github.com/stackferry/stackferry/ir"
)

const (
	// gapsShown is how many kinds of gap are listed beneath the table.
	gapsShown = 10
	// findingsRemembered bounds the memory that keeps a shared module's diagnostics from being printed for each root.
	findingsRemembered = 4096
)

// row is all that is kept of one root's conversion.
type row struct {
	Path   string `json:"path"`
	Status string `json:"status"`
	Out    string `json:"out,omitempty"`
	Files  int    `json:"files"`
	batch.Counts
	Diagnostics ir.Diagnostics `json:"diagnostics"`
	NextSteps   []string       `json:"nextSteps"`

	gaps []batch.Gap
	// findings are the diagnostics to print, each with its line of the source.
	findings []string
}

func (c *converter) row(name string, stderr report.Printer) *row {
	r := &row{
		Path: name, Status: wire.StatusOf(c.result.Diagnostics), Files: len(c.result.Files),
		Diagnostics: ir.Diagnostics{}, NextSteps: append([]string{}, c.result.NextSteps...),
	}
	if r.Counts, r.gaps = batch.Measure(c.result); r.Errors == 0 {
		r.Out = c.out
	}
	placed := func(at ir.Range) ir.Range {
		if at.File == "" {
			return ir.Range{File: name}
		}
		return c.fromHere(at)
	}
	for i, gap := range r.gaps {
		r.gaps[i].First = placed(gap.First)
	}
	for _, d := range c.result.Diagnostics {
		source := c.result.Sources[d.Range.File]
		d.Range = placed(d.Range)
		r.Diagnostics = append(r.Diagnostics, d)
		if surveying := c.many.dryRun && c.many.recursive; !surveying || d.Severity == ir.SeverityError {
			var text strings.Builder
			stderr.Out = &text
			stderr.Diagnostic(d, source)
			r.findings = append(r.findings, text.String())
		}
	}
	return r
}

// sheet reports on a run while it goes on, and sums it up. JSON is written a root at a time, so that none is kept.
type sheet struct {
	flags    *converter
	cmd      *cobra.Command
	stdout   *bufio.Writer
	stderr   report.Printer
	progress *report.Progress

	tally   batch.Tally
	table   [][]string
	seed    maphash.Seed
	printed *simplelru.LRU[uint64, struct{}]
}

func newSheet(cmd *cobra.Command, flags *converter, roots int) *sheet {
	s := &sheet{
		flags: flags, cmd: cmd, stdout: bufio.NewWriter(cmd.OutOrStdout()), stderr: report.New(cmd.ErrOrStderr()),
		progress: report.NewProgress(cmd.ErrOrStderr(), roots), seed: maphash.MakeSeed(),
		table: [][]string{{"Root", "Result", "Resources", "Gaps", "Output"}},
	}
	s.printed, _ = simplelru.NewLRU[uint64, struct{}](findingsRemembered, nil) // the size is positive
	if flags.json {
		fmt.Fprint(s.stdout, `{"roots": [`)
	}
	s.progress.Show(0)
	return s
}

func (s *sheet) add(r *row) {
	for _, text := range r.findings {
		key := maphash.String(s.seed, text)
		if _, repeated := s.printed.Get(key); !repeated {
			s.printed.Add(key, struct{}{})
			s.progress.Clear()
			fmt.Fprint(s.stderr.Out, text)
		}
	}
	switch {
	case s.flags.json:
		s.progress.Clear()
		if s.tally.Roots > 0 {
			fmt.Fprint(s.stdout, ",")
		}
		s.encode("\n  ", r)
	case r.Errors > 0:
		s.table = append(s.table, []string{r.Path, r.Status, "-", "-", ""})
	default:
		s.table = append(s.table, []string{r.Path, r.Status, fmt.Sprintf("%d/%d", r.Clean, r.Resources), strconv.Itoa(r.Gaps), r.Out})
	}
	s.tally.Add(r.Counts, r.gaps)
	s.progress.Show(s.tally.Roots)
}

func (s *sheet) encode(before string, value any) {
	data, _ := json.Marshal(value) // these are plain structs
	fmt.Fprintf(s.stdout, "%s%s", before, data)
}

// finish takes the errors of the run as a whole, and returns the status of its worst result.
func (s *sheet) finish(parts []string, failures ir.Diagnostics) status {
	s.progress.Clear()
	for _, d := range failures {
		s.stderr.Diagnostic(d, nil)
	}
	worst := append(ir.Diagnostics{}, failures...)
	if s.tally.Failed > 0 {
		worst = append(worst, ir.Diagnostic{Severity: ir.SeverityError})
	}
	if s.tally.WithGaps > 0 {
		worst = append(worst, ir.Diagnostic{Severity: ir.SeverityGap})
	}
	if s.flags.json {
		s.encode("\n],\n\"status\": ", wire.StatusOf(worst))
		s.encode(",\n\"diagnostics\": ", worst[:len(failures)])
		s.encode(",\n\"totals\": ", s.tally)
		s.encode(",\n\"commonestGaps\": ", s.tally.Commonest())
		s.encode(",\n\"parts\": ", append([]string{}, parts...))
		fmt.Fprintln(s.stdout, "}")
	} else if s.tally.Roots > 0 {
		s.printTable(report.Printer{Out: s.stdout}, len(parts))
	}
	if err := s.stdout.Flush(); err != nil {
		return fail(s.cmd, err)
	}
	return statusOf(worst)
}

func (s *sheet) printTable(p report.Printer, parts int) {
	t := s.tally
	if s.flags.out == "" {
		s.table[0][len(s.table[0])-1] = ""
	}
	p.Table(s.table)
	if kinds := t.Commonest(); len(kinds) > 0 {
		rows := [][]string{{"Roots", "Times", "Commonest gaps", "First at"}}
		for _, gap := range kinds[:min(len(kinds), gapsShown)] {
			rows = append(rows, []string{strconv.Itoa(gap.Roots), strconv.Itoa(gap.Count), gap.Summary, strings.TrimSuffix(gap.First.Place(), ":0")})
		}
		p.Line("")
		p.Table(rows)
		if more := len(kinds) - gapsShown; more > 0 {
			p.Line("--json lists %s.", report.Count(more, "more kind"))
		}
	}
	p.Line("")
	p.Line("%s: %d complete, %d with gaps, %d failed.", report.Count(t.Roots, "root"), t.Complete, t.WithGaps, t.Failed)
	if t.Resources > 0 {
		p.Line("Resources with no gap, in the roots that convert: %d of %d (%d%%).", t.Clean, t.Resources, 100*t.Clean/t.Resources)
	}
	if parts > 0 {
		p.Line("Modules and templates that count as part of the roots that use them: %d.", parts)
	}
	switch written := t.Roots - t.Failed; {
	case s.flags.many.dryRun || written == 0:
		p.Line("Nothing was written.")
	default:
		p.Line("Wrote %s to %s.", report.Count(written, "project"), s.flags.out)
	}
}
