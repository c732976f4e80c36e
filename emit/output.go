// Package emit has what all emitters give back.
package emit

import "github.com/stackferry/stackferry/ir"

// Role says what part a file plays in a generated project.
type Role string

// The roles.
const (
	Source  Role = "source"  // the converted program
	Support Role = "support" // helpers, manifests and settings
	Asset   Role = "asset"   // copied from the input
)

// File is one file of a generated project.
type File struct {
	// Path is relative to the project's folder, with forward slashes.
	Path       string
	Data       []byte
	Role       Role
	Executable bool
	// Private is set for a file of secrets, which only its owner may read.
	Private bool
}

// Mapping ties lines of a generated file to the declaration that they came from.
type Mapping struct {
	// Module is the Dir of the declaration's module.
	Module  string   `json:"module"`
	Address string   `json:"address"`
	Source  ir.Range `json:"source"`
	File    string   `json:"file"`
	// FirstLine and LastLine count from 1, and both are included.
	FirstLine int `json:"firstLine"`
	LastLine  int `json:"lastLine"`
}

// Output is a generated project.
type Output struct {
	// Files starts with the entry point.
	Files       []File
	Mappings    []Mapping
	Diagnostics ir.Diagnostics
	// NextSteps are the shell commands that take the project from its folder to a preview.
	NextSteps []string
}
