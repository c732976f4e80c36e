package catalog

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"
)

// Encode returns the stored form of providers. The same schemas give the same bytes.
func Encode(schemas []*Schema) []byte {
	var w writer
	for _, schema := range schemas {
		w.provider(schema)
	}
	return w
}

type writer []byte

func (w *writer) number(n int) { *w = binary.AppendUvarint(*w, uint64(n)) }

func (w *writer) offset(n int) { *w = binary.LittleEndian.AppendUint32(*w, uint32(n)) }

func (w *writer) text(text string) {
	w.number(len(text))
	*w = append(*w, text...)
}

func (w *writer) texts(texts ...*string) {
	for _, text := range texts {
		w.text(*text)
	}
}

func (w *writer) flags(flags ...*bool) {
	bits := 0
	for i, flag := range flags {
		if *flag {
			bits |= 1 << i
		}
	}
	w.number(bits)
}

// change stores text as a new ending for usual, or whole where the two differ by more than an ending.
func (w *writer) change(usual, text string) {
	const longestEnding = 4
	same := sharedPrefix(usual, text)
	if cut := len(usual) - same; cut <= longestEnding && (same > 0 || usual == "") {
		w.number(cut + 1)
		w.text(text[same:])
		return
	}
	w.number(0)
	w.text(text)
}

func (w *writer) module(usual, module []string) {
	w.change(strings.Join(usual, "/"), strings.Join(module, "/"))
}

func (w *writer) ctyType(t cty.Type) {
	switch {
	case t == cty.NilType || t.IsPrimitiveType() || t == cty.DynamicPseudoType:
		w.number(slices.Index(plainTypes[:], t))
		return
	case t.IsListType():
		w.number(codeList)
	case t.IsSetType():
		w.number(codeSet)
	case t.IsMapType():
		w.number(codeMap)
	default:
		json, _ := t.MarshalJSON() // fails only for capsule types, which no schema has
		w.number(codeJSON)
		w.text(string(json))
		return
	}
	w.ctyType(t.ElementType())
}

func (w *writer) provider(s *Schema) {
	pool := blockPool{numbers: map[string]int{}, uses: map[string]int{}}
	all := slices.Concat([]*Type{s.Settings}, slices.Concat(s.Types[:]...))
	bodies := make([]int, len(all))
	for i, t := range all {
		bodies[i] = pool.add(t.Body, t.scope())
	}
	words, marks, blocks, blockOffsets := pool.write()

	var types writer
	typeOffsets := map[*Type]int{}
	for i, t := range all {
		typeOffsets[t] = len(types)
		types.typeRecord(t, s.Package.Name)
		types.number(blockOffsets[bodies[i]])
	}

	w.texts(&s.Source, &s.Version)
	w.texts(s.Package.texts()...)
	w.flags(s.Package.flags()...)
	for _, table := range []writer{words, marks, blocks, types} {
		w.text(string(table))
	}
	for _, ofKind := range s.Types {
		var index writer
		for _, t := range ofKind {
			index.offset(typeOffsets[t])
		}
		w.text(string(index))
	}
}

func (w *writer) typeRecord(t *Type, pkg string) {
	w.text(t.Name)
	w.module(nil, t.Module)
	w.text(t.Member)
	w.change(t.usualToken(pkg), t.Token)
	w.change(t.usualPythonName(), t.PythonName)
	w.change(upperFirst(t.Member), t.GoName)
	w.flags(&t.NoArgs)
}

func (w *writer) shape(f *Field, in scope) {
	w.flags(f.flags()...)
	w.change(camel(f.Name), f.Pulumi)
	w.ctyType(f.Type)
	w.ctyType(f.SDKType)
	w.number(int(f.Asset))
	w.number(int(f.Nesting))
	w.number(len(f.Inner))
	for _, nesting := range f.Inner {
		w.number(int(nesting))
	}
	w.texts(f.texts()...)
	if b := f.Nested(); b != nil {
		w.change(in.prefix+upperFirst(camel(f.Name)), b.Name)
		w.module(in.module, b.Module)
		w.change(b.Name, b.GoName)
		w.change(b.Name, b.PythonOutput)
		w.flags(&b.Input, &b.Output)
	}
}

// blockPool holds each distinct block once, nested blocks before those that hold them.
type blockPool struct {
	blocks  [][]storedField
	numbers map[string]int
	uses    map[string]int // of each word
}

type storedField struct {
	name, shape string
	nested      int // the number of a block, or -1
}

func (p *blockPool) add(b *Block, in scope) int {
	fields := make([]storedField, len(b.Fields))
	for i, f := range b.Fields {
		var shape writer
		shape.shape(f, in)
		fields[i] = storedField{f.Name, string(shape), -1}
		if nested := f.Nested(); nested != nil {
			fields[i].nested = p.add(nested, nested.scope())
		}
	}
	key := fmt.Sprint(fields)
	if _, known := p.numbers[key]; !known {
		p.numbers[key] = len(p.blocks)
		p.blocks = append(p.blocks, fields)
		for _, f := range fields {
			p.uses[f.name]++
			p.uses[f.shape]++
		}
	}
	return p.numbers[key]
}

func (p *blockPool) write() (words, marks, blocks writer, blockOffsets []int) {
	// Common words get short numbers. The rest are in alphabetical order, which compresses best.
	const common = 20
	rank := func(word string) int { return p.uses[word] / common }
	numbers := map[string]int{}
	for n, word := range slices.SortedFunc(maps.Keys(p.uses), func(a, b string) int {
		return cmp.Or(rank(b)-rank(a), strings.Compare(a, b))
	}) {
		if n%wordsPerMark == 0 {
			marks.offset(len(words))
		}
		numbers[word] = n
		words.text(word)
	}
	for _, fields := range p.blocks {
		start := len(blocks)
		blockOffsets = append(blockOffsets, start)
		blocks.number(len(fields))
		for _, f := range fields {
			blocks.number(numbers[f.name])
			blocks.number(numbers[f.shape])
			if f.nested >= 0 {
				blocks.number(start - blockOffsets[f.nested])
			}
		}
	}
	return words, marks, blocks, blockOffsets
}
