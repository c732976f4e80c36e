package cdktf

import (
	"path"

	"github.com/stackferry/stackferry/emit"
	"github.com/stackferry/stackferry/internal/shell"
)

// Join adds a stack's project to the whole, in a folder of its own.
func (s Stack) Join(whole, project *emit.Output) {
	for _, file := range project.Files {
		file.Path = path.Join(s.Name, file.Path)
		whole.Files = append(whole.Files, file)
	}
	for _, mapping := range project.Mappings {
		mapping.File = path.Join(s.Name, mapping.File)
		whole.Mappings = append(whole.Mappings, mapping)
	}
	folder := ""
	if len(whole.NextSteps) > 0 {
		folder = "../"
	}
	whole.NextSteps = append(append(whole.NextSteps, "cd "+shell.Path(folder+s.Name)), project.NextSteps...)
}
