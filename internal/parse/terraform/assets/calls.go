package assets

import (
	"cmp"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/parse/source"
	"github.com/stackferry/stackferry/internal/suggest"
	"github.com/stackferry/stackferry/ir"
)

const adviceToCopy = "Copy what the program reads into the output yourself."

// readCall copies the files that a call may read.
func (c *collector) readCall(use callUse) {
	call := use.call
	switch {
	case call.Spread:
		c.report(ir.SeverityGap, call.Range, "Write the arguments out.", "the files that %s reads cannot be found", call.Function.Name)
		return
	case call.Function.Name == "templatestring":
		c.readTemplateString(use)
		return
	case call.Function.Name == "fileset":
		c.readFileset(use)
		return
	}
	exact, patterns := texts(c.guess(call.Args[0], use.site))
	certain := !use.guarded && len(exact) == 1 && len(patterns) == 0
	for _, text := range exact {
		name := clean(text)
		if call.Function.Name == "fileexists" && (isAbsolute(name) || c.isMissing(name)) {
			continue
		}
		if c.canCopy(name, certain, call.Range) && c.add(name, call.Range) && call.Function.Name == "templatefile" {
			c.readTemplate(use, name, certain)
		}
	}
	searched := true
	for _, pattern := range patterns {
		names, ok := c.glob(pattern, len(exact) == 0, call.Range)
		searched = searched && ok
		for _, name := range names {
			if c.add(name, call.Range) && call.Function.Name == "templatefile" {
				c.readTemplate(use, name, false)
			}
		}
	}
	// A path that comes from a resource names a file that the resource makes.
	if _, isMade := ir.TargetOf(call.Args[0]).(*ir.Resource); !searched && !isMade {
		c.noteUnknownPath(call)
	}
}

func (c *collector) noteUnknownPath(call *ir.Call) {
	c.report(ir.SeverityNote, call.Range, "A relative path starts from the output's folder, so put any other file that it may name there.",
		"the path that %s reads can be changed when the program runs", call.Function.Name)
}

func (c *collector) isMissing(name string) bool {
	_, err := fs.Stat(c.FS, c.origin(name))
	return errors.Is(err, fs.ErrNotExist) && fs.ValidPath(c.origin(name))
}

// canCopy reports whether a path that the program reads has content that may go into the output, and if not, why.
func (c *collector) canCopy(name string, certain bool, at ir.Range) bool {
	switch {
	case isAbsolute(name):
		c.report(ir.SeverityNote, at, "", "%s is not copied: it is read on the machine where the program runs", name)
	case c.isWithheld(name):
		c.report(gapIf(certain), at, adviceToCopy, "%s is not copied, as variable files, state and tools' folders may hold secrets", name)
	case !fs.ValidPath(c.origin(name)):
		c.report(gapIf(certain), at, source.AdviceOnTree, "%s is outside the tree that the conversion may read", name)
	case c.isMissing(name):
		advice := cmp.Or(suggest.SimilarPath(c.FS, c.origin(name)), "Create it and convert again, or put it into the output.")
		c.report(gapIf(certain), at, advice, "%s does not exist", name)
	case climbs(name):
		c.report(ir.SeverityGap, at, `Move it into the module's folder, or start its path with "${path.module}/../".`,
			"%s is outside the root module's folder, and its path cannot be rewritten", name)
	default:
		return true
	}
	return false
}

func (c *collector) readFileset(use callUse) {
	call := use.call
	dirs, dirPatterns := texts(c.guess(call.Args[0], use.site))
	exact, patterns := texts(c.guess(call.Args[1], use.site))
	certain := len(dirs) == 1 && len(dirPatterns) == 0
	for _, text := range dirs {
		for _, pattern := range slices.Concat(exact, patterns) {
			dir := clean(text)
			base, rest := doublestar.SplitPattern(pattern)
			// A folder that is missing has no files, in the output too.
			if start := path.Join(dir, base); !isAbsolute(start) && c.isMissing(start) || !c.canCopy(start, certain, call.Range) {
				continue
			} else if start == "." {
				c.report(ir.SeverityNote, call.Range, "Check that the pattern matches none of the generated files.",
					"fileset looks for %q in the folder that also holds the generated project", strings.ReplaceAll(rest, wildcard, "*"))
			}
			c.reportLeftOut(c.addAll(c.filesetOf(dir, pattern, call.Range), call.Range), certain, call.Range)
		}
	}
	for _, pattern := range dirPatterns {
		names, ok := c.glob(pattern+"/"+wildcard, false, call.Range)
		if c.addAll(names, call.Range); !ok {
			c.noteUnknownPath(call)
		}
	}
}

func (c *collector) reportLeftOut(names []string, certain bool, at ir.Range) {
	const shown = 5
	if len(names) > shown {
		names = append(names[:shown], "and more")
	}
	if len(names) > 0 {
		c.report(gapIf(certain), at, "Keep the files that the program reads in a folder of their own.",
			"these are read here, but are never copied: %s", strings.Join(names, ", "))
	}
}

// template is a parsed template file.
type template struct {
	file        *ir.TemplateFile
	diagnostics ir.Diagnostics
	rendering   bool
}

func (c *collector) readTemplate(use callUse, name string, certain bool) {
	t := c.templates[name]
	if t == nil {
		t = &template{}
		if text, err := source.Read(c.FS, c.origin(name)); err != nil {
			t.diagnostics = ir.Diagnostics{{Severity: ir.SeverityError, Summary: name + " cannot be read: " + source.Cause(err), Range: use.call.Range}}
		} else {
			t.file, t.diagnostics = c.parser.ParseFile(c.origin(name), text, use.module)
			t.file.Path = name
		}
		c.templates[name] = t
	}
	switch {
	case t.diagnostics.Has(ir.SeverityError) && !certain:
		c.report(ir.SeverityNote, use.call.Range, t.diagnostics[0].String(), "%s is not a valid template, so this call fails if it names that file", name)
	case t.diagnostics.Has(ir.SeverityError):
		c.diagnostics = append(c.diagnostics, t.diagnostics...)
	case t.rendering:
		c.report(ir.SeverityGap, use.call.Range, "Write the repetition as a loop.", "the template %s may render itself", name)
	case !slices.Contains(use.call.Templates, t.file):
		t.rendering = true
		c.render(use, t.file)
		t.rendering = false
	}
}

func (c *collector) readTemplateString(use callUse) {
	exact, patterns := texts(c.guess(use.call.Args[0], use.site))
	if len(exact) != 1 || len(patterns) > 0 || strings.Contains(exact[0], anchor) || len(use.call.Templates) > 0 || use.inString {
		return
	}
	file, diagnostics := c.parser.ParseString(exact[0], use.call.Range, use.module)
	if !diagnostics.Has(ir.SeverityError) {
		use.inString = true
		c.render(use, file)
	} else if !use.guarded {
		c.diagnostics = append(c.diagnostics, diagnostics...)
	}
}

// render gives a call a template, and reads the calls in that with the variables that this one passes.
func (c *collector) render(use callUse, file *ir.TemplateFile) {
	use.call.Templates = append(use.call.Templates, file)
	for _, symbol := range file.Symbols {
		delete(c.known, symbol)
		c.symbols[symbol] = func() guesses {
			return c.pick(c.guess(use.call.Args[1], use.site), guesses{cty.StringVal(symbol.Name)})
		}
	}
	var inner uses
	ir.Walk(file.Body, c.callFinder(&inner, use.site))
	for _, nested := range inner.calls {
		c.readCall(nested)
	}
}
