package wire

import (
	"github.com/stackferry/stackferry/emit"
	"github.com/stackferry/stackferry/ir"
	"github.com/stackferry/stackferry/transpile"
	"github.com/stackferry/stackferry/transpile/graph"
)

// Description says what the WebAssembly module can read and write.
type Description struct {
	Formats []transpile.Format `json:"formats"`
	Targets []transpile.Target `json:"targets"`
}

// Request asks the WebAssembly module for a conversion.
type Request struct {
	Files   []File  `json:"files"`
	Options Options `json:"options"`
}

// Options are those of [transpile.Options], and what to add to the response.
type Options struct {
	From      transpile.Format `json:"from,omitempty"`
	To        transpile.Target `json:"to"`
	Path      string           `json:"path,omitempty"`
	VarFiles  []string         `json:"varFiles,omitempty"`
	Schema    *string          `json:"schema,omitempty"`
	Name      string           `json:"name,omitempty"`
	TidyNames bool             `json:"tidyNames,omitempty"`
	Adopt     bool             `json:"adopt,omitempty"`
	State     *string          `json:"state,omitempty"`

	Graph   bool `json:"graph,omitempty"`
	Sources bool `json:"sources,omitempty"`
}

// OptionsOf returns the library's options in their JSON form.
func OptionsOf(o transpile.Options) Options {
	options := Options{From: o.From, To: o.To, Path: o.Path, VarFiles: o.VarFiles, Name: o.Name, TidyNames: o.TidyNames, Adopt: o.Adopt}
	if o.Schema != nil {
		options.Schema = new(string(o.Schema))
	}
	if o.State != nil {
		options.State = new(string(o.State))
	}
	return options
}

// Unpack returns the library's options.
func (o Options) Unpack() transpile.Options {
	options := transpile.Options{From: o.From, To: o.To, Path: o.Path, VarFiles: o.VarFiles, Name: o.Name, TidyNames: o.TidyNames, Adopt: o.Adopt}
	if o.Schema != nil {
		options.Schema = []byte(*o.Schema)
	}
	if o.State != nil {
		options.State = []byte(*o.State)
	}
	return options
}

// Response answers a Request.
type Response struct {
	Result
	Graph   *graph.Graph `json:"graph,omitempty"`
	Sources []File       `json:"sources,omitempty"`
}

// Unpack returns the result that the response was made from, less its program.
func (r *Response) Unpack() *transpile.Result {
	result := &transpile.Result{Sources: map[string][]byte{}}
	// Appending to nil leaves an empty list nil, as the library has it.
	result.Diagnostics = append(result.Diagnostics, r.Diagnostics...)
	result.SourceMap = append(result.SourceMap, r.SourceMap...)
	result.NextSteps = append(result.NextSteps, r.NextSteps...)
	for _, f := range r.Files {
		result.Files = append(result.Files, emit.File{Path: f.Path, Data: f.Data(), Role: f.Role, Executable: f.Executable, Private: f.Private})
	}
	for _, f := range r.Sources {
		result.Sources[f.Path] = f.Data()
	}
	return result
}

// Failure returns the result of a conversion that err has stopped.
func Failure(err error) *transpile.Result {
	return &transpile.Result{Diagnostics: ir.Diagnostics{{Severity: ir.SeverityError, Summary: err.Error()}}}
}
