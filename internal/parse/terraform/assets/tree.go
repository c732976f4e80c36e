package assets

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/parse/source"
	"github.com/stackferry/stackferry/ir"
)

const (
	// maxSize is the size of all assets together.
	maxSize = 256 << 20
	// maxListed is how many folder entries are looked at. It and maxDepth also end a loop of symbolic links.
	maxListed = 200_000
	maxDepth  = 32
)

// clean turns guessed text into a path.
func clean(text string) string {
	return path.Clean(strings.NewReplacer(anchor, "", `\`, "/").Replace(text))
}

// isAbsolute reports whether a path means the same wherever the program is.
func isAbsolute(name string) bool {
	return strings.HasPrefix(name, "/") || strings.HasPrefix(name, "~") || len(name) > 1 && name[1] == ':'
}

func climbs(name string) bool { return name == ".." || strings.HasPrefix(name, "../") }

// origin returns where in the input tree a path's content is.
func (c *collector) origin(name string) string {
	for dir := name; dir != "." && dir != "/"; dir = path.Dir(dir) {
		if mounted, ok := c.Mounts[dir]; ok {
			return path.Join(mounted, name[len(dir):])
		}
	}
	return path.Join(c.Root, name)
}

func (c *collector) exists(origin string) bool {
	_, err := fs.Stat(c.FS, origin)
	return err == nil
}

func (c *collector) isModuleDir(dir string) bool {
	return slices.ContainsFunc(c.program.Modules, func(m *ir.Module) bool { return m.Dir == dir })
}

// isWithheld reports whether a path is never copied, because it may hold secrets or belongs to a tool.
func (c *collector) isWithheld(name string) bool {
	for part := range strings.SplitSeq(name, "/") {
		if part == ".git" || part == ".terraform" || hasAnySuffix(part, ".tfvars", ".tfvars.json", ".tfstate") || strings.Contains(part, ".tfstate.") {
			return true
		}
	}
	return slices.ContainsFunc(c.VarFiles, func(file string) bool { return path.Clean(file) == c.origin(name) })
}

// isConverted reports whether a path is a part of the configuration, for which the output has code instead.
func (c *collector) isConverted(name string) bool {
	return hasAnySuffix(name, ".tf", ".tf.json", ".terraform.lock.hcl") && c.isModuleDir(path.Dir(name))
}

// list returns the paths of the files in a folder, down to the given depth. It lists a withheld folder as a file.
func (c *collector) list(dir string, depth int, at ir.Range) []string {
	if c.full || c.ctx.Err() != nil {
		return nil
	}
	entries, err := fs.ReadDir(c.FS, c.origin(dir))
	if err != nil && !errors.Is(err, fs.ErrNotExist) && fs.ValidPath(c.origin(dir)) {
		c.report(ir.SeverityGap, at, source.AdviceOnTree, "the folder %s cannot be read: %s", dir, source.Cause(err))
	}
	if c.listed += len(entries); c.listed > maxListed {
		c.full = true
		c.report(ir.SeverityGap, at, adviceToCopy, "the folders that the program reads have more than the limit of %d entries", maxListed)
		return nil
	}
	var names []string
	for _, entry := range entries {
		name, isDir := path.Join(dir, entry.Name()), entry.IsDir()
		if entry.Type()&fs.ModeSymlink != 0 {
			target, err := fs.Stat(c.FS, c.origin(name))
			isDir = err == nil && target.IsDir()
		}
		switch {
		case !isDir || c.isWithheld(name):
			names = append(names, name)
		case depth > 1:
			names = append(names, c.list(name, depth-1, at)...)
		}
	}
	return names
}

// add copies a file into the program, and reports whether it is there.
func (c *collector) add(name string, at ir.Range) bool {
	if c.assets[name] != nil || c.full || c.ctx.Err() != nil {
		return c.assets[name] != nil
	}
	data, mode, err := source.ReadBytes(c.FS, c.origin(name), maxSize-c.size)
	switch {
	case errors.Is(err, source.ErrTooLarge):
		c.full = true
		c.report(ir.SeverityGap, at, adviceToCopy, "with %s, the files that the program reads are over the limit of %d MiB", name, maxSize>>20)
	case err != nil:
		c.report(ir.SeverityGap, at, source.AdviceOnTree, "%s cannot be read: %s", name, source.Cause(err))
	default:
		c.size += int64(len(data))
		c.assets[name] = &ir.Asset{Path: name, Data: data, Executable: mode&0o111 != 0}
	}
	return err == nil
}

// addAll copies listed files, and returns those that it must leave out.
func (c *collector) addAll(names []string, at ir.Range) (leftOut []string) {
	for _, name := range names {
		if c.isWithheld(name) || c.isConverted(name) {
			leftOut = append(leftOut, name)
		} else {
			c.add(name, at)
		}
	}
	return leftOut
}
