package terraform

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"github.com/stackferry/stackferry/ir"
)

// module is a module while it is read.
type module struct {
	*parser
	result *ir.Module
	// folder is where the module is in fsys.
	folder string
	// key is the path of call names by which Terraform's list of installed modules knows it.
	key   string
	depth int
	// reading is set until the module and those that it calls are read. broken is set after a syntax error.
	reading, broken bool

	entries  []*entry
	declared map[string]*entry
	// settings holds the members of all terraform blocks, and requirements those of their required_providers.
	settings, requirements member
	outputReads            []outputRead
	called                 map[*ir.ModuleCall]*module
}

// entry pairs a declaration with its source.
type entry struct {
	member      *member
	declaration ir.Declaration
	leftOut     bool
}

func (p *parser) newModule(name, dir string) *module {
	m := &module{parser: p, result: &ir.Module{Name: name, Dir: dir}, declared: map[string]*entry{}, called: map[*ir.ModuleCall]*module{}}
	p.program.Modules = append(p.program.Modules, m.result)
	return m
}

func (m *module) isRoot() bool { return m.depth == 0 }

// read declares all that the files hold, so that references resolve in any order, and then decodes it.
// The source of a module call may depend on inputs and locals, so calls come last.
func (m *module) read(names []string, afterInputs func()) {
	m.reading = true
	defer func() { m.reading = false }()
	if m.broken = !m.gather(names); m.broken {
		return
	}
	m.decodeSettings()
	m.decodeEach(func(d ir.Declaration) bool { return is[*ir.Input](d) })
	afterInputs()
	m.decodeEach(func(d ir.Declaration) bool { return !is[*ir.Input](d) && !is[*ir.ModuleCall](d) })
	m.decodeEach(is[*ir.ModuleCall])
	m.checkOutputReads()
	for _, e := range m.entries {
		if !e.leftOut {
			m.result.Declarations = append(m.result.Declarations, e.declaration)
		}
	}
}

func is[T ir.Declaration](d ir.Declaration) bool {
	_, ok := d.(T)
	return ok
}

// gather parses the files and merges the overrides. It reports whether every file could be parsed.
func (m *module) gather(names []string) bool {
	var primary, overrides []*member
	whole := true
	for _, name := range names {
		switch top := m.readFile(name); {
		case top == nil:
			whole = false
		case isOverride(name) && len(names) > 1:
			overrides = append(overrides, top)
		default:
			primary = append(primary, top)
		}
	}
	if whole {
		distribute(topLevel(primary), m.declare, m.addSettings)
		distribute(topLevel(overrides), m.override, m.overrideSettings)
	}
	return whole
}

// topLevel returns the blocks of files, with each local in place of its locals block.
// The comments of a file or a locals block that holds nothing else go to the nearest member.
func topLevel(files []*member) []*member {
	var members []*member
	var remarks [][]string
	remember := func(c *ir.Comments) {
		if lines := allLines(c); len(lines) > 0 {
			remarks = append(remarks, lines)
		}
	}
	for _, top := range files {
		remember(top.Comments)
		for i, block := range top.members {
			block.Spaced = block.Spaced || i == 0 && len(members) > 0
			next := []*member{block}
			if block.name == "locals" {
				next = block.unwrap()
			}
			if len(next) == 0 {
				remember(block.Comments)
			} else if remarks != nil {
				first := commentsOf(&next[0].Node)
				first.Detached, remarks = append(remarks, first.Detached...), nil
			}
			members = append(members, next...)
		}
	}
	if remarks != nil && len(members) > 0 {
		last := commentsOf(&members[len(members)-1].Node)
		last.Below = append(last.Below, joinParagraphs(remarks)...)
	}
	return members
}

func (m *module) readFile(name string) *member {
	if m.stopped() {
		return nil
	}
	f := m.openShared(name)
	if f == nil {
		return nil
	}
	m.program.Sources[name] = f.text
	top := m.parseFile(f)
	if top == nil {
		return nil
	}
	if top.constructPath != "" && m.isRoot() {
		m.program.Name, m.isStack = top.constructPath, true
	}
	m.conform(top, fileShape)
	for _, locals := range top.all("locals") {
		locals.members = m.onlyArguments(locals.members)
	}
	return top
}

func distribute(members []*member, declaration, settings func(*member)) {
	for _, m := range members {
		if m.name == "terraform" && m.isBlock() {
			settings(m)
		} else {
			declaration(m)
		}
	}
}

// addressOf returns the address of a top-level block or a local. It is empty for blocks that have no name.
func (m *module) addressOf(b *member) string {
	switch {
	case !b.isBlock():
		return "local." + b.name
	case len(b.labels) == 0:
		return ""
	case b.name == "variable":
		return "var." + b.labels[0]
	case b.name == "resource":
		return b.labels[0] + "." + b.labels[1]
	case b.name == "provider":
		return "provider." + ir.ProviderRef{Name: b.labels[0], Alias: m.text(b.get("alias"))}.String()
	}
	return b.name + "." + strings.Join(b.labels, ".")
}

func (m *module) addresses() []string { return slices.Collect(maps.Keys(m.declared)) }

// isName spares HCL's lexer the plain names that nearly all labels are.
func isName(label string) bool {
	for i, c := range []byte(label) {
		if letter := c | 0x20; (letter < 'a' || letter > 'z') && c != '_' && (i == 0 || c != '-' && (c < '0' || c > '9')) {
			return hclsyntax.ValidIdentifier(label)
		}
	}
	return label != ""
}

func (m *module) declare(b *member) {
	if b.name == "import" && b.isBlock() && !m.isRoot() {
		m.note(b.head, "this import block is left out, as Terraform acts only on those of the root module", "")
		return
	}
	names := b.labels
	if !b.isBlock() {
		names = []string{b.name}
	}
	for _, name := range names {
		if !isName(name) {
			m.fail(b.head, fmt.Sprintf("%q is not a valid name", name),
				"A name starts with a letter or an underscore, and has only letters, digits, underscores and dashes.")
		}
	}
	e := &entry{member: b, declaration: m.newDeclaration(b)}
	if address := m.addressOf(b); address != "" {
		if first := m.declared[address]; first != nil {
			m.duplicate(b.head, address, first.member.head)
			return
		}
		m.declared[address] = e
	}
	if check, ok := e.declaration.(*ir.Check); ok {
		for _, data := range b.all("data") {
			m.declare(data)
			if lookup, ok := m.declared[m.addressOf(data)].declaration.(*ir.Resource); ok {
				lookup.Scope = check
			}
		}
	}
	m.entries = append(m.entries, e)
}

func (m *module) newDeclaration(b *member) ir.Declaration {
	if !b.isBlock() {
		return &ir.Local{Name: b.name}
	}
	switch b.name {
	case "variable":
		return &ir.Input{Name: b.labels[0]}
	case "output":
		return &ir.Output{Name: b.labels[0]}
	case "module":
		return &ir.ModuleCall{Name: b.labels[0]}
	case "provider":
		return &ir.Provider{ProviderRef: ir.ProviderRef{Name: b.labels[0], Alias: m.text(b.get("alias"))}}
	case "check":
		return &ir.Check{Name: b.labels[0]}
	case "moved":
		return &ir.Move{}
	case "import":
		return &ir.Import{}
	case "removed":
		return &ir.Removal{}
	}
	modes := map[string]ir.Mode{"resource": ir.Managed, "data": ir.Lookup, "ephemeral": ir.Ephemeral, "action": ir.Action}
	return &ir.Resource{Mode: modes[b.name], Type: b.labels[0], Name: b.labels[1]}
}

func (m *module) decodeEach(wanted func(ir.Declaration) bool) {
	for _, e := range m.entries {
		if wanted(e.declaration) && !m.stopped() {
			m.decode(e)
			*e.declaration.Info() = e.member.place()
		}
	}
}

func (m *module) decode(e *entry) {
	s, b := &scope{parser: m.parser, module: m, file: e.member.file}, e.member
	switch d := e.declaration.(type) {
	case *ir.Input:
		s.decodeInput(d, b)
	case *ir.Local:
		d.Value = s.argument(b)
	case *ir.Output:
		s.decodeOutput(d, b)
	case *ir.Resource:
		s.decodeResource(d, b)
	case *ir.ModuleCall:
		s.decodeCall(d, b)
	case *ir.Provider:
		s.decodeProvider(d, b)
	case *ir.Check:
		s.required(b, "assert")
		d.Asserts = s.conditions(b.all("assert"))
	case *ir.Move:
		e.leftOut = !s.decodeMove(d, b)
	case *ir.Import:
		s.decodeImport(d, b)
	case *ir.Removal:
		s.decodeRemoval(d, b)
	}
}
