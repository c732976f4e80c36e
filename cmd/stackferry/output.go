package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"path"
	"slices"

	"github.com/stackferry/stackferry/emit"
	"github.com/stackferry/stackferry/internal/report"
	"github.com/stackferry/stackferry/internal/shell"
	"github.com/stackferry/stackferry/internal/wire"
	"github.com/stackferry/stackferry/ir"
)

func sourcesAmong(files []emit.File) []emit.File {
	return slices.DeleteFunc(slices.Clone(files), func(f emit.File) bool { return f.Role != emit.Source })
}

// printSources prints the converted program. Where it is several files, a comment names each.
func printSources(out io.Writer, files []emit.File) error {
	var b bytes.Buffer
	sources := sourcesAmong(files)
	for i, file := range sources {
		if i > 0 {
			b.WriteByte('\n')
		}
		if len(sources) > 1 {
			fmt.Fprintf(&b, "%s File %q\n", commentMarker(file.Path), file.Path)
		}
		b.Write(file.Data)
	}
	_, err := b.WriteTo(out)
	return err
}

func commentMarker(name string) string {
	if extension := path.Ext(name); extension == ".py" || extension == ".tf" {
		return "#"
	}
	return "//"
}

// summarise says what became of the conversion, and what to do next.
func (c *converter) summarise(p report.Printer) {
	count := map[ir.Severity]int{}
	for _, d := range c.result.Diagnostics {
		count[d.Severity]++
	}
	if n := count[ir.SeverityError]; n > 0 {
		p.Line("%s. Nothing was written.", report.Count(n, "error"))
		return
	}
	if c.out != "" {
		p.Line("Wrote %s to %s.", report.Count(len(c.result.Files), "file"), c.out)
	} else if n := len(c.result.Files) - len(sourcesAmong(c.result.Files)); n > 0 {
		p.Line("The project has %s. Add --out FOLDER to write all of it.", report.Count(n, "more file"))
	}
	if n := count[ir.SeverityGap]; n > 0 {
		p.Line("The output has %s to close by hand. Until then it stops before it changes anything.", report.Count(n, "gap"))
	}
	if c.out != "" && len(c.result.NextSteps) > 0 {
		p.Line("")
		p.Line("Next:")
		p.Line("  cd %s", shell.Path(c.out))
		for _, step := range c.result.NextSteps {
			p.Line("  %s", step)
		}
	}
}

func (c *converter) printJSON(out io.Writer) error {
	r := wire.ResultOf(c.result)
	for i := range r.Diagnostics {
		r.Diagnostics[i].Range = c.fromHere(r.Diagnostics[i].Range)
	}
	for i := range r.SourceMap {
		r.SourceMap[i].Source = c.fromHere(r.SourceMap[i].Source)
	}
	if c.out != "" {
		for i := range r.Files {
			r.Files[i].Text, r.Files[i].Base64 = nil, nil
		}
	}
	return writeJSON(out, r)
}

func writeJSON(out io.Writer, value any) error {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}
