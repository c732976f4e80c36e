// Package wire has the JSON forms of a conversion, which the command and the WebAssembly module share.
package wire

import (
	"unicode/utf8"

	"github.com/stackferry/stackferry/emit"
	"github.com/stackferry/stackferry/ir"
	"github.com/stackferry/stackferry/transpile"
)

// The values of a result's status.
const (
	Complete = "complete"
	Gaps     = "gaps"
	Failed   = "error"
)

// Result is a [transpile.Result]. Its lists are never null.
type Result struct {
	Status      string         `json:"status"`
	Files       []File         `json:"files"`
	Diagnostics ir.Diagnostics `json:"diagnostics"`
	SourceMap   []emit.Mapping `json:"sourceMap"`
	NextSteps   []string       `json:"nextSteps"`
}

// File is a file of the input or of the output.
type File struct {
	Path       string    `json:"path"`
	Role       emit.Role `json:"role,omitempty"`
	Executable bool      `json:"executable,omitempty"`
	// Private is set for a file of secrets, which only its owner may read.
	Private bool `json:"private,omitempty"`
	// The content is in Text if it is UTF-8, and otherwise in Base64.
	Text   *string `json:"text,omitempty"`
	Base64 []byte  `json:"base64,omitempty"`
	// Link is the target of a symbolic link in the input.
	Link string `json:"link,omitempty"`
}

// ResultOf returns a copy of r in its JSON form.
func ResultOf(r *transpile.Result) Result {
	result := Result{
		Status:      StatusOf(r.Diagnostics),
		Files:       make([]File, len(r.Files)),
		Diagnostics: append(ir.Diagnostics{}, r.Diagnostics...),
		SourceMap:   append([]emit.Mapping{}, r.SourceMap...),
		NextSteps:   append([]string{}, r.NextSteps...),
	}
	for i, file := range r.Files {
		result.Files[i] = FileOf(file)
	}
	return result
}

// StatusOf returns the status of a result with these diagnostics.
func StatusOf(diagnostics ir.Diagnostics) string {
	switch {
	case diagnostics.Has(ir.SeverityError):
		return Failed
	case diagnostics.Has(ir.SeverityGap):
		return Gaps
	}
	return Complete
}

// FileOf returns a file in its JSON form.
func FileOf(file emit.File) File {
	f := File{Path: file.Path, Role: file.Role, Executable: file.Executable, Private: file.Private}
	if utf8.Valid(file.Data) {
		f.Text = new(string(file.Data))
	} else {
		f.Base64 = file.Data
	}
	return f
}

// Data returns the file's content.
func (f File) Data() []byte {
	if f.Text != nil {
		return []byte(*f.Text)
	}
	return f.Base64
}
