package hcl

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/ir"
)

const (
	mainFile = "main.tf"
	// opaqueFile holds what only JSON can say without a schema.
	opaqueFile = "no_schema.tf.json"
)

// sourceFile is a file of a module before it is printed.
type sourceFile struct {
	name     string
	elements []*element
	// locals is the latest block of locals, or nil.
	locals *element
}

// files sorts a module's declarations into files, the main one first.
func (b *builder) files() []*sourceFile {
	files := []*sourceFile{{name: b.inSyntax(mainFile)}}
	add := func(name string, e *element) {
		switch {
		case b.json:
			name = files[0].name
		case e.opaque:
			name = opaqueFile
		}
		at := slices.IndexFunc(files, func(f *sourceFile) bool { return f.name == name })
		if at < 0 {
			at, files = len(files), append(files, &sourceFile{name: name})
		}
		files[at].add(e, b.json)
	}
	if settings := b.settings(); settings != nil {
		add(cmp.Or(ownFile(b.settingsRange()), "terraform.tf"), settings)
	}
	for _, d := range readingOrder(b.module.Declarations) {
		if r, ok := d.(*ir.Resource); ok && r.Scope != nil {
			continue // it is written within its check
		}
		e := b.declaration(d)
		b.noteMissingSchema(d)
		add(cmp.Or(ownFile(d.Info().Range), usualFile(d)), e)
	}
	if len(files) > 1 && len(files[0].elements) == 0 {
		return files[1:]
	}
	return files
}

// add appends a block, or an attribute to a block of locals: the last one, or in JSON the only one.
func (f *sourceFile) add(e *element, json bool) {
	if e.value == nil {
		f.elements = append(f.elements, e)
		return
	}
	hasHeading := e.comments != nil && len(e.comments.Detached) > 0
	if f.locals == nil || !json && (hasHeading || f.locals != f.elements[len(f.elements)-1]) {
		f.locals = block("locals", nil)
		f.elements = append(f.elements, f.locals)
		if hasHeading {
			own := *e.comments
			f.locals.comments, own.Detached = &ir.Comments{Detached: own.Detached}, nil
			e.comments = &own
		}
	}
	f.locals.add(e)
}

func (b *builder) inSyntax(name string) string {
	if b.json {
		return name + ".json"
	}
	return name
}

func (b *builder) settingsRange() ir.Range {
	if settings := b.module.Settings; settings != nil && settings.File != "" {
		return settings.Range
	}
	for _, r := range b.module.Requirements {
		if !r.Implied {
			return r.Range
		}
	}
	return ir.Range{}
}

// ownFile gives the name of the file that a person put a declaration in, if it can stay there.
// An override file cannot, since the overrides are already applied.
func ownFile(where ir.Range) string {
	name := path.Base(where.File)
	if !strings.HasSuffix(name, ".tf") || strings.HasSuffix("_"+name, "_override.tf") || strings.HasPrefix(name, ".") {
		return ""
	}
	return name
}

func usualFile(d ir.Declaration) string {
	switch d.(type) {
	case *ir.Input:
		return "variables.tf"
	case *ir.Provider:
		return "providers.tf"
	case *ir.Output:
		return "outputs.tf"
	case *ir.Move, *ir.Removal:
		return "moved.tf"
	case *ir.Import:
		return "imports.tf"
	}
	return mainFile
}

// readingOrder keeps the order of declarations that stay in their own files. The others, which a generator
// may have sorted by name, follow: locals first, then each after what it reads.
func readingOrder(declarations []ir.Declaration) []ir.Declaration {
	ordered := make([]ir.Declaration, 0, len(declarations))
	var locals []ir.Declaration
	pending := map[ir.Declaration]bool{}
	for _, d := range declarations {
		_, isLocal := d.(*ir.Local)
		switch {
		case ownFile(d.Info().Range) != "" || usualFile(d) != mainFile:
			ordered = append(ordered, d)
		case isLocal:
			locals = append(locals, d)
		default:
			pending[d] = true
		}
	}
	ordered = append(ordered, locals...)
	var place func(ir.Declaration)
	placeRead := func(e ir.Expr) bool {
		if ref, ok := e.(*ir.Ref); ok {
			place(ref.Target)
		}
		return true
	}
	place = func(d ir.Declaration) {
		if pending[d] {
			delete(pending, d)
			ir.WalkDeclaration(d, placeRead)
			ordered = append(ordered, d)
		}
	}
	for _, d := range declarations {
		place(d)
	}
	return ordered
}

// isCopied reports whether a call's module is part of the output. Terraform fetches any other from its source again.
func isCopied(call *ir.ModuleCall) bool {
	source := strings.ReplaceAll(call.Source, `\`, "/")
	return call.Module != nil && (source == "" || strings.HasPrefix(source, "./") || strings.HasPrefix(source, "../"))
}

// relativeSource gives the source by which the module in one folder calls the module in another.
func relativeSource(from, to string) string {
	up := ""
	for from != "." && to != from && !strings.HasPrefix(to, from+"/") {
		from, up = path.Dir(from), up+"../"
	}
	if from != "." {
		to = strings.TrimPrefix(to[len(from):], "/")
	}
	return cmp.Or(up, "./") + strings.TrimPrefix(path.Clean("/"+to), "/")
}
