package assets

import (
	"slices"
	"strings"

	"github.com/stackferry/stackferry/ir"
)

// site is where an expression stands.
type site struct {
	module *ir.Module
	// forEach is that of the enclosing declaration, or nil.
	forEach ir.Expr
	// guarded is set where the expression may go unevaluated, or its failure unnoticed.
	guarded bool
	// inString is set within a template that is given as a string.
	inString bool
}

// callUse is a call of a function that reads files or renders a template.
type callUse struct {
	site
	call *ir.Call
}

// role says how likely an argument is to name a file.
type role uint8

const (
	// mention is any argument that has path.module or the like in it.
	mention role = iota
	// mayBePath is named as some paths are, and some other things too.
	mayBePath
	// isPath names a file or folder that is read.
	isPath
	// command is a shell command, of which any word may be a path.
	command
)

// argumentUse is an argument of a resource, a provider or a provisioner that may name files.
type argumentUse struct {
	site
	name  string
	value ir.Expr
	role  role
	// workingDir is what a command's relative paths start from. It may be nil.
	workingDir ir.Expr
}

type uses struct {
	calls     []callUse
	arguments []argumentUse
	writes    []argumentUse
	// hasPathValue is set if path.module or the like stands anywhere.
	hasPathValue bool
}

func isPathValue(e ir.Expr) bool {
	context, ok := e.(*ir.Context)
	return ok && strings.HasPrefix(string(context.Kind), "path.")
}

func readsFiles(call *ir.Call) bool {
	name := call.Function.Name
	return call.Function.Provider == "" && (strings.HasPrefix(name, "file") || strings.HasPrefix(name, "template"))
}

func siteOf(module *ir.Module, d ir.Declaration) site {
	switch d := d.(type) {
	case *ir.Resource:
		return site{module: module, forEach: d.ForEach}
	case *ir.ModuleCall:
		return site{module: module, forEach: d.ForEach}
	case *ir.Import:
		return site{module: module, forEach: d.ForEach}
	}
	return site{module: module}
}

func (c *collector) findUses() *uses {
	found := &uses{}
	for _, module := range c.program.Modules {
		for _, d := range module.Declarations {
			ir.WalkDeclaration(d, c.callFinder(found, siteOf(module, d)))
		}
	}
	for _, module := range c.program.Modules {
		for _, d := range module.Declarations {
			at := siteOf(module, d)
			switch d := d.(type) {
			case *ir.Provider:
				c.findArguments(found, at, "", d.Body)
			case *ir.Resource:
				c.findArguments(found, at, d.Address(), d.Body)
				c.findInProvisioners(found, at, d.Provisioners)
			case *ir.Removal:
				c.findInProvisioners(found, at, d.Provisioners)
			}
		}
	}
	return found
}

// callFinder returns a visitor that records file calls, and tells the guesser where each loop's symbols come from.
func (c *collector) callFinder(found *uses, at site) func(ir.Expr) bool {
	var visit func(ir.Expr) bool
	guarded := func(exprs ...ir.Expr) bool {
		was := at.guarded
		at.guarded = true
		for _, e := range exprs {
			ir.Walk(e, visit)
		}
		at.guarded = was
		return false
	}
	visit = func(e ir.Expr) bool {
		switch e := e.(type) {
		case *ir.Context:
			found.hasPathValue = found.hasPathValue || isPathValue(e)
		case *ir.Conditional:
			ir.Walk(e.Test, visit)
			return guarded(e.Then, e.Else)
		case *ir.Binary:
			return e.Op != ir.And && e.Op != ir.Or || guarded(e.Left, e.Right)
		case *ir.For:
			c.declareLoop(e, at)
			ir.Walk(e.Collection, visit)
			return guarded(e.Key, e.Value, e.Filter)
		case *ir.Call:
			if readsFiles(e) {
				found.calls = append(found.calls, callUse{at, e})
			}
			return e.Function.Name != "try" && e.Function.Name != "can" || guarded(e.Args...)
		}
		return true
	}
	return visit
}

func roleOf(name string) role {
	switch name {
	case "filename", "source_dir", "source_file", "script", "scripts", "working_dir", "zip_file":
		return isPath
	case "source", "path", "file", "program", "interpreter", "chart", "context", "dockerfile", "credentials", "directory":
		return mayBePath
	}
	if hasAnySuffix(name, "_file", "_files", "_filename", "_path", "_paths", "_dir", "_directory") {
		return mayBePath
	}
	return mention
}

func hasAnySuffix(name string, suffixes ...string) bool {
	return slices.ContainsFunc(suffixes, func(suffix string) bool { return strings.HasSuffix(name, suffix) })
}

// isWritten reports whether an argument of the resource at an address names something that is made, not read.
func isWritten(address, name string) bool {
	switch name {
	case "output_path", "destination", "destination_dir":
		return true
	case "filename":
		return strings.HasPrefix(address, "local_")
	}
	return false
}

// findArguments records the items, at any depth, that may name files.
func (c *collector) findArguments(found *uses, at site, address string, body *ir.Object) {
	ir.Walk(body, func(e ir.Expr) bool {
		object, isObject := e.(*ir.Object)
		if !isObject {
			call, isCall := e.(*ir.Call)
			return !isCall || !readsFiles(call)
		}
		for _, item := range object.Items {
			use := argumentUse{site: at, name: item.Name, value: item.Value, role: roleOf(item.Name)}
			if use.role == isPath && object != body {
				use.role = mayBePath // a filename in a nested block is often a name within an archive or a message
			}
			switch _, nested := item.Value.(*ir.Object); {
			case item.Block || nested:
			case isWritten(address, item.Name):
				found.writes = append(found.writes, use)
			case item.Name == "command" && address == "":
				use.role, use.workingDir = command, body.Get("working_dir")
				fallthrough
			case use.role != mention || found.hasPathValue && c.mentionsPath(item.Value):
				found.arguments = append(found.arguments, use)
			}
		}
		return true
	})
}

func (c *collector) findInProvisioners(found *uses, at site, provisioners []*ir.Provisioner) {
	for _, p := range provisioners {
		c.findArguments(found, at, "", p.Body)
	}
}

// mentionsPath reports whether e is made from path.module or the like, other than by reading a file.
func (g *guesser) mentionsPath(e ir.Expr) bool {
	mentions := false
	ir.Walk(e, func(e ir.Expr) bool {
		switch e := e.(type) {
		case *ir.Call:
			return !readsFiles(e)
		case *ir.Ref:
			known, seen := g.mentions[e.Target]
			if !seen {
				g.mentions[e.Target] = false
				g.within(e, func() {
					known = slices.ContainsFunc(g.definitions(e.Target), func(d definition) bool { return g.mentionsPath(d.value) })
				})
				g.mentions[e.Target] = known
			}
			mentions = mentions || known
		default:
			mentions = mentions || isPathValue(e)
		}
		return !mentions
	})
	return mentions
}
