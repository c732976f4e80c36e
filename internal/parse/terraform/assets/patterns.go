package assets

import (
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/parse/source"
	"github.com/stackferry/stackferry/ir"
)

// texts returns the guesses that are text, without repeats.
func texts(all guesses) (exact, patterns []string) {
	for _, value := range distinct(all) {
		switch text, ok := asText(value); {
		case !ok || text == "":
		case strings.Contains(text, wildcard):
			patterns = append(patterns, text)
		default:
			exact = append(exact, text)
		}
	}
	return exact, patterns
}

// matches reports whether name fits a pattern. A wildcard may span folders.
func matches(pattern, name string) bool {
	parts := strings.Split(pattern, wildcard)
	rest, ok := strings.CutPrefix(name, parts[0])
	for _, part := range parts[1 : len(parts)-1] {
		if ok {
			_, rest, ok = strings.Cut(rest, part)
		}
	}
	return ok && strings.HasSuffix(rest, parts[len(parts)-1])
}

// glob returns the files that a pattern may name, and whether it says enough to look for them.
//
// A module's own folder holds much that has nothing to do with it, so there the search goes no deeper
// than the pattern does, and a pattern that is only a wildcard counts only as a last resort.
func (c *collector) glob(text string, lastResort bool, at ir.Range) ([]string, bool) {
	pattern := clean(text)
	known, _, isPattern := strings.Cut(pattern, wildcard)
	dir, depth := path.Dir(known+"x"), maxDepth
	if !isPattern || isAbsolute(pattern) || climbs(pattern) || c.isWithheld(dir) {
		return nil, false
	}
	if _, mounted := c.Mounts[dir]; mounted || c.isModuleDir(dir) {
		rest := strings.TrimPrefix(pattern, dir+"/")
		depth = 1 + strings.Count(rest, "/")
		isBare, isRooted := strings.Trim(rest, wildcard+"/") == "", !strings.HasPrefix(text, wildcard)
		if isBare && !lastResort || !isRooted && (isBare || depth > 1) {
			return nil, false
		}
	}
	return slices.DeleteFunc(c.list(dir, depth, at), func(name string) bool {
		isHidden := strings.Contains("/"+strings.TrimPrefix(name, known), "/.")
		return !matches(pattern, name) || isHidden || c.isWithheld(name) || c.isConverted(name)
	}), true
}

// filesetOf returns the files that fileset finds in a folder. Wildcards in the pattern match anything.
func (c *collector) filesetOf(dir, pattern string, at ir.Range) []string {
	pattern = path.Clean(strings.NewReplacer(anchor, "", wildcard, "*").Replace(pattern))
	base, rest := doublestar.SplitPattern(pattern)
	depth := 1 + strings.Count(rest, "/")
	if strings.Contains(rest, "**") {
		depth = maxDepth
	}
	if dir = path.Join(dir, base); climbs(dir) || isAbsolute(dir) {
		return nil
	}
	return slices.DeleteFunc(c.list(dir, depth, at), func(name string) bool {
		return !doublestar.MatchUnvalidated(rest, strings.TrimPrefix(name, dir+"/"))
	})
}

// fileset guesses at the function's result.
func (c *collector) fileset(dirValue, patternValue cty.Value) cty.Value {
	dirText, hasDir := asText(dirValue)
	pattern, hasPattern := asText(patternValue)
	dir := clean(dirText)
	if !hasDir || !hasPattern || strings.Contains(dir, wildcard) || isAbsolute(dir) || climbs(path.Clean(pattern)) {
		return cty.DynamicVal
	}
	reported := len(c.diagnostics)
	var names []cty.Value
	for _, name := range c.filesetOf(dir, pattern, ir.Range{}) {
		names = append(names, cty.StringVal(strings.TrimPrefix(name, dir+"/")))
	}
	if !c.full {
		c.diagnostics = c.diagnostics[:reported] // the call reports them, with its place
	}
	if names == nil {
		return cty.SetValEmpty(cty.String)
	}
	return cty.SetVal(names)
}

// contents guesses at the result of file, which may be a template or a list of further files.
func (c *collector) contents(paths guesses) guesses {
	exact, patterns := texts(paths)
	var all guesses
	if len(patterns) > 0 {
		all = anything()
	}
	for _, text := range exact {
		value := cty.DynamicVal
		if name := clean(text); !isAbsolute(name) && !c.isWithheld(name) && c.evaluator.Budget >= 0 {
			if data, _, err := source.ReadBytes(c.FS, c.origin(name), source.MaxFileSize); err == nil {
				value = cty.StringVal(string(data))
				c.evaluator.Budget -= len(data) / 64
			}
		}
		all = append(all, value)
	}
	return all
}
