package assets

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/ir"
)

// outsideDir stands in the output for the folder above. With a number it stands for one that many levels up.
const outsideDir = "outside"

// relocateAll rewrites the paths that climb out of the output, and reports whether there were any.
func (c *collector) relocateAll(found *uses) bool {
	before := len(c.Mounts)
	for _, use := range found.calls {
		if use.call.Function.Name != "templatestring" {
			c.relocate(use.call.Args[0], use.module)
		}
	}
	for _, use := range found.arguments {
		if use.role == isPath || use.name == "source" || found.hasPathValue && c.mentionsPath(use.value) {
			c.relocate(use.value, use.module)
		}
	}
	return len(c.Mounts) > before
}

// relocate follows a path to the literals that it can start with.
func (c *collector) relocate(e ir.Expr, module *ir.Module) {
	if c.followed[e] {
		return
	}
	c.followed[e] = true
	follow := func(exprs ...ir.Expr) {
		for _, e := range exprs {
			c.relocate(e, module)
		}
	}
	switch e := e.(type) {
	case *ir.Literal:
		c.rewrite(e, ".", "", false)
	case *ir.Template:
		c.relocateTemplate(e, module)
	case *ir.Conditional:
		follow(e.Then, e.Else)
	case *ir.List:
		follow(e.Items...)
	case *ir.Call:
		switch e.Function.Name {
		case "try", "coalesce", "abspath", "pathexpand":
			follow(e.Args...)
		case "format":
			follow(e.Args[:1]...)
		}
	case *ir.Attr:
		if ref, ok := e.Of.(*ir.Ref); ok {
			for _, d := range c.definitions(ref.Target) {
				if object, ok := d.value.(*ir.Object); ok {
					c.within(e, func() { c.relocate(object.Get(e.Name), d.module) })
				}
			}
		}
	case *ir.Ref:
		for _, d := range c.definitions(e.Target) {
			c.within(e, func() { c.relocate(d.value, d.module) })
		}
	}
}

func (c *collector) relocateTemplate(e *ir.Template, module *ir.Module) {
	if first, ok := e.Parts[0].(*ir.Literal); ok {
		c.rewrite(first, ".", "", len(e.Parts) > 1)
	} else {
		c.relocate(e.Parts[0], module)
	}
	for i, part := range e.Parts[1:] {
		literal, isLiteral := part.(*ir.Literal)
		if context, ok := e.Parts[i].(*ir.Context); ok && isLiteral && isPathValue(context) {
			base := "."
			if context.Kind == ir.ModulePath {
				base = module.Dir
			}
			c.rewrite(literal, base, "/", i+2 < len(e.Parts))
		}
	}
}

// rewrite replaces the steps up at the start of a literal, which follows base and lead, if they
// would end somewhere else in the output than they do in the input.
func (c *collector) rewrite(literal *ir.Literal, base, lead string, continues bool) {
	text, _ := ir.TextOf(literal)
	text, ok := strings.CutPrefix(text, lead)
	steps := strings.Split(text, "/")
	count := slices.IndexFunc(steps, func(step string) bool { return step != ".." && step != "." })
	if count < 0 {
		count = len(steps)
	}
	up, rest := path.Join(steps[:count]...), text[len(strings.Join(steps[:count], "/")):]
	if !ok || !climbs(up) {
		return
	}
	target, origin := path.Join(base, up), path.Join(c.origin(base), up)
	if !climbs(target) && c.origin(target) == origin || !fs.ValidPath(origin) {
		return
	}
	word := rest[:strings.IndexFunc(rest+" ", isWordBreak)]
	if continues {
		word = path.Dir(word + "x")
	}
	whole := path.Join(target, word)
	if !c.exists(path.Join(origin, word)) && !c.exists(path.Join(origin, rest)) || c.isWithheld(whole) || c.written[whole] {
		return
	}
	name := c.mount(base, strings.Count(up, ".."), origin)
	literal.Value = cty.StringVal(lead + name + rest)
	c.report(ir.SeverityNote, literal.Range, "The output has its own copy, which does not follow changes to the original.",
		"this path leaves the module's folder, so %s is rewritten as %s", up, name)
}

// mount gives the folder at origin, which is some levels above base, a name within base.
func (c *collector) mount(base string, levels int, origin string) string {
	name := outsideDir
	if levels > 1 {
		name = fmt.Sprintf("%s-%d", outsideDir, levels)
	}
	for dir := path.Join(base, name); c.Mounts[dir] != origin; dir = path.Join(base, name) {
		if _, taken := c.Mounts[dir]; taken || c.exists(c.origin(dir)) {
			name = "_" + name
		} else {
			c.Mounts[dir] = origin
		}
	}
	return name
}
