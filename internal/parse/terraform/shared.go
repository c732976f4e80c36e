package terraform

import (
	"io/fs"

	"github.com/stackferry/stackferry/internal/parse/source"
)

// openShared is open for a file of a module, which other roots may have read and parsed already.
func (p *parser) openShared(name string) *file {
	shared, sharing := p.fsys.(source.Shared)
	if _, own := beneath(p.rootFolder, name); own || !sharing {
		return p.open(name)
	}
	// What another root was allowed to read may be out of this one's reach.
	if _, err := fs.Stat(p.fsys, name); err != nil {
		return p.open(name)
	}
	kept, sound := shared.Recall(name, func() (any, int) {
		aside := &parser{fsys: p.fsys}
		if f := aside.open(name); f != nil && aside.parseFile(f) != nil {
			return *f, len(f.text)
		}
		return nil, 0
	}).(file)
	if !sound {
		return p.open(name) // each root reports the fault
	}
	return &kept
}
