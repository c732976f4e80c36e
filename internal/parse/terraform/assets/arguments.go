package assets

import (
	"io/fs"
	"path"
	"strings"

	"github.com/zclconf/go-cty/cty"
)

func (c *collector) noteWrites(writes []argumentUse) {
	c.written = map[string]bool{}
	for _, use := range writes {
		exact, _ := texts(c.guess(use.value, use.site))
		for _, text := range exact {
			c.written[clean(text)] = true
		}
	}
}

// leaves returns the guesses with the elements of collections in their place.
func (g *guesser) leaves(all guesses) guesses {
	var found guesses
	for _, value := range all {
		switch g.evaluator.Budget--; {
		case !isCollection(value):
			found = append(found, value)
		case g.evaluator.Budget > 0:
			found = append(found, g.leaves(elementsOf(guesses{value}))...)
		}
	}
	return distinct(found)
}

// readArgument copies the existing files and folders that an argument names.
func (c *collector) readArgument(use argumentUse) {
	at := use.value.Where()
	var names guesses
	for _, value := range c.leaves(c.guess(use.value, use.site)) {
		text, _ := asText(value)
		switch {
		case use.role == command:
			names = append(names, c.commandPaths(text, use)...)
		case use.role != mention && !strings.Contains(text, "\n") && strings.LastIndex(text, anchor) <= 0:
			names = append(names, value)
		default:
			names = append(names, anchoredPaths(text)...)
		}
	}
	exact, patterns := texts(names)
	for _, text := range exact {
		c.readNamed(use, text, len(exact) == 1 && len(patterns) == 0)
	}
	for _, pattern := range patterns {
		if strings.Contains(pattern, "/") && !strings.HasPrefix(pattern, wildcard) {
			files, _ := c.glob(pattern, len(exact) == 0 && use.role == isPath, at)
			for _, name := range files {
				if !c.written[name] {
					c.add(name, at)
				}
			}
		}
	}
}

func (c *collector) readNamed(use argumentUse, text string, isOnly bool) {
	name, at := clean(text), use.value.Where()
	if isAbsolute(name) || c.written[name] {
		return
	}
	isRead := use.role == isPath || use.role == mayBePath && strings.HasPrefix(text, anchor)
	info, err := fs.Stat(c.FS, c.origin(name))
	switch {
	case err != nil && (isRead || c.isWithheld(name) && use.role != command):
		// Something may build a missing file before it is read.
		if !strings.ContainsAny(name, " \t") {
			c.canCopy(name, isOnly && isRead && !fs.ValidPath(c.origin(name)), at)
		}
	case err != nil:
	case info.IsDir() && use.name != "source_dir" && use.name != "context" && (name == "." || !isRead && c.isModuleDir(name)):
		// Naming where the module is does not mean reading all that is there.
	case climbs(name) && !isRead && info.IsDir() && path.Base(name) == "..":
	case !c.canCopy(name, isRead, at):
	case info.IsDir():
		c.reportLeftOut(c.addAll(c.list(name, maxDepth, at), at), use.name == "source_dir", at)
	case !c.isConverted(name):
		c.add(name, at)
	}
}

const wordBreaks = " \t\r\n\"'`;|&()<>=,"

func isWordBreak(r rune) bool { return strings.ContainsRune(wordBreaks, r) }

// anchoredPaths returns the paths in a text that start from path.module or the like.
func anchoredPaths(text string) guesses {
	var paths guesses
	for _, rest := range strings.Split(text, anchor)[1:] {
		line, _, _ := strings.Cut(rest, "\n")
		// A path with spaces ends at a quote or with the line.
		for _, end := range []int{strings.IndexFunc(line, isWordBreak), strings.IndexAny(line, `"'`), -1} {
			if end < 0 {
				end = len(line)
			}
			paths = append(paths, cty.StringVal(anchor+strings.ReplaceAll(line[:end], "*", wildcard)))
		}
	}
	return paths
}

// commandPaths returns the words of a command as paths, less the files that it redirects its output to.
func (c *collector) commandPaths(text string, use argumentUse) guesses {
	var read strings.Builder
	for i, part := range strings.Split(text, ">") {
		if part = strings.TrimLeft(part, ` "'`); i > 0 {
			part = strings.TrimLeftFunc(part, func(r rune) bool { return !isWordBreak(r) })
		}
		read.WriteString(" " + part)
	}
	dirs := []string{"."}
	if use.workingDir != nil {
		dirs, _ = texts(c.guess(use.workingDir, use.site))
	}
	paths := anchoredPaths(read.String())
	for _, word := range strings.FieldsFunc(read.String(), isWordBreak) {
		word = strings.TrimPrefix(strings.TrimPrefix(word, "@"), "file://")
		if strings.Contains(word, anchor) || isAbsolute(word) || strings.HasPrefix(word, wildcard) {
			continue
		}
		for _, dir := range dirs {
			paths = append(paths, cty.StringVal(clean(dir)+"/"+strings.ReplaceAll(word, "*", wildcard)))
		}
	}
	return paths
}
