package catalog

import (
	"encoding/binary"
	"strings"

	"github.com/zclconf/go-cty/cty"
)

// The stored form is read in place, so that nothing is decompressed or indexed at start-up.
// A number is a uvarint, and a text is its length and bytes. A provider is these texts:
//
//	identity  source, version and package
//	words     each distinct field name and field shape, commonest first
//	marks     the offset of every wordsPerMark-th word
//	blocks    each distinct block: a count, then per field two word numbers and the distance back to its nested block
//	types     a record for each type, the provider block first
//	index ×3  for each kind, the offsets of its records by name
//
// A shape holds all of a field but its name, with each SDK name as a change to what a rule gives.
// That is why most shapes, and so most nested blocks, are shared.
const wordsPerMark = 8

func (p *Package) texts() []*string {
	return []*string{&p.Name, &p.Version, &p.NPM, &p.PyPI, &p.Python, &p.Go, &p.GoModule, &p.PythonVersion, &p.GoVersion}
}

func (p *Package) flags() []*bool { return []*bool{&p.Bridged, &p.NullableInputs} }

func (f *Field) flags() []*bool {
	return []*bool{
		&f.Required, &f.Optional, &f.Computed, &f.Input, &f.Output, &f.InputRequired, &f.OutputOptional,
		&f.IsBlock, &f.MaxOne, &f.Single, &f.Int, &f.Sensitive, &f.WriteOnly, &f.Deprecated, &f.Narrow, &f.Union,
		&f.AsBlocks, &f.NotInGo, &f.GoInputOptional, &f.GoOutputOptional,
	}
}

func (f *Field) texts() []*string {
	return []*string{&f.TerraformDefault, &f.Renamed, &f.Enum, &f.LegacyPython}
}

func (t *Type) usualToken(pkg string) string {
	module := "index"
	if len(t.Module) > 0 {
		module = strings.Join(t.Module, "/")
	}
	return pkg + ":" + module + "/" + lowerFirst(t.Member) + ":" + t.Member
}

func (t *Type) usualPythonName() string {
	if t.Member == lowerFirst(t.Member) {
		return PythonName(t.Member)
	}
	return t.Member
}

// scope is what a nested type's name and module are stored relative to.
type scope struct {
	prefix string
	module []string
}

func (t *Type) scope() scope  { return scope{upperFirst(t.Member), t.Module} }
func (b *Block) scope() scope { return scope{b.Name, b.Module} }

// offsets is an array of little-endian 32-bit numbers.
type offsets string

func (o offsets) len() int { return len(o) / 4 }

func (o offsets) at(i int) int { return int(binary.LittleEndian.Uint32([]byte(o[4*i : 4*i+4]))) }

// plainTypes are stored by their place here.
var plainTypes = [...]cty.Type{cty.NilType, cty.String, cty.Number, cty.Bool, cty.DynamicPseudoType}

// The codes of types that follow those of plainTypes.
const (
	codeList = len(plainTypes) + iota
	codeSet
	codeMap
	codeJSON
)
