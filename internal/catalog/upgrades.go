package catalog

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/zclconf/go-cty/cty"
	ctyjson "github.com/zclconf/go-cty/cty/json"
)

// What the providers' major versions changed. Each file describes its columns.
var (
	//go:embed upgrades/defaults.txt
	defaultsText string
	//go:embed upgrades/removals.txt
	removalsText string
	//go:embed upgrades/meanings.txt
	meaningsText string

	changedDefaults = sync.OnceValue(func() []change { return parseChanges(defaultsText) })
	removals        = sync.OnceValue(func() []change { return parseChanges(removalsText) })
	changedMeanings = sync.OnceValue(func() []change { return parseChanges(meaningsText) })
)

// none stands in a column that has nothing to say.
const none = "-"

type change struct {
	major                 int
	address, path, detail string
}

func parseChanges(text string) (changes []change) {
	for line := range strings.Lines(text) {
		columns := strings.SplitN(strings.TrimSpace(line), " ", 4)
		if len(columns) < 4 || columns[0] == "#" {
			continue
		}
		for address := range strings.SplitSeq(columns[1], ",") {
			for path := range strings.SplitSeq(columns[2], ",") {
				changes = append(changes, change{major: majorOf(columns[0]), address: address, path: path, detail: columns[3]})
			}
		}
	}
	return changes
}

func (c change) concerns(address string) bool {
	if prefix, isPattern := strings.CutSuffix(c.address, "*"); isPattern {
		return strings.HasPrefix(address, prefix)
	}
	return c.address == address
}

// changesTo selects the changes to one of the provider's types, or to its block if typ is "".
func (p *Provider) changesTo(all []change, kind Kind, typ string) (changes []change) {
	if p.Version == "" {
		return nil // a provider from a schema file may share its names with a built-in one, but not its history
	}
	if typ == "" {
		typ = p.Settings().Name
	}
	address := [kinds]string{DataSource: "data.", Ephemeral: "ephemeral."}[kind] + typ
	for _, c := range all {
		if c.concerns(address) {
			changes = append(changes, c)
		}
	}
	return changes
}

// Default is the value that an unset attribute had until a major version of its provider.
type Default struct {
	Path  []string
	Value cty.Value
	Major int // the first with another default
}

// ChangedDefaults lists the defaults of a resource type, or of the provider block if typ is "",
// that held in major version fromMajor and have changed since.
func (p *Provider) ChangedDefaults(typ string, fromMajor int) (defaults []Default) {
	for _, c := range p.changesTo(changedDefaults(), Resource, typ) {
		var old ctyjson.SimpleJSONValue
		if c.major > fromMajor && old.UnmarshalJSON([]byte(c.detail)) == nil {
			defaults = append(defaults, Default{Path: strings.Split(c.path, "."), Value: old.Value, Major: c.major})
		}
	}
	return defaults
}

// AttributeNow returns the attribute that holds what name held in major version fromMajor. That is name itself,
// unless a later version gave it another value: aws_db_instance's id was its identifier until version 5.
func (p *Provider) AttributeNow(kind Kind, typ, name string, fromMajor int) string {
	for _, c := range p.changesTo(changedMeanings(), kind, typ) {
		if c.major > fromMajor && c.path == name {
			return c.detail
		}
	}
	return name
}

// Removal says which version removed a type, or the attribute at path, and what took its place.
// An argument that became read-only counts too.
// It returns "" if that is not known. An empty typ stands for the provider block.
func (p *Provider) Removal(kind Kind, typ string, path []string) string {
	changes := p.changesTo(removals(), kind, typ)
	i := slices.IndexFunc(changes, func(c change) bool {
		return c.path == none && len(path) == 0 || strings.HasPrefix(strings.Join(path, ".")+".", c.path+".")
	})
	if i < 0 {
		return ""
	}
	c := changes[i]
	removed := c.path
	if removed == none {
		removed = typ
	}
	if c.detail == none {
		return fmt.Sprintf("Version %d of the provider removed %s, with nothing in its place.", c.major, removed)
	}
	return fmt.Sprintf("Version %d of the provider removed %s. See %s for what took its place.",
		c.major, removed, strings.ReplaceAll(c.detail, ",", ", "))
}
