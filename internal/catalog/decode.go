package catalog

import (
	"encoding/binary"
	"strings"
	"sync"

	"github.com/zclconf/go-cty/cty"
)

// tables are the undecoded parts of a provider. Only Encode writes them, so reading checks nothing.
type tables struct {
	words, blocks, types string
	marks                offsets
	index                [kinds]offsets
}

type reader struct{ rest string }

func (r *reader) number() int {
	n, size := binary.Uvarint([]byte(r.rest[:min(len(r.rest), binary.MaxVarintLen32)]))
	r.rest = r.rest[size:]
	return int(n)
}

func (r *reader) text() string {
	size := r.number()
	text := r.rest[:size]
	r.rest = r.rest[size:]
	return text
}

func (r *reader) flags(flags ...*bool) {
	bits := r.number()
	for i, flag := range flags {
		*flag = bits&(1<<i) != 0
	}
}

func (r *reader) texts(texts ...*string) {
	for _, text := range texts {
		*text = r.text()
	}
}

// change reads a text that writer.change stored.
func (r *reader) change(usual string) string {
	cut, suffix := r.number(), r.text()
	if cut == 0 {
		return suffix
	}
	return usual[:len(usual)-cut+1] + suffix
}

func (r *reader) module(usual []string) []string {
	joined := strings.Join(usual, "/")
	switch module := r.change(joined); module {
	case joined:
		return usual
	case "":
		return nil
	default:
		return strings.Split(module, "/")
	}
}

func (r *reader) ctyType() cty.Type {
	switch code := r.number(); code {
	case codeList:
		return cty.List(r.ctyType())
	case codeSet:
		return cty.Set(r.ctyType())
	case codeMap:
		return cty.Map(r.ctyType())
	case codeJSON:
		var t cty.Type
		_ = t.UnmarshalJSON([]byte(r.text())) // MarshalJSON wrote it
		return t
	default:
		return plainTypes[code]
	}
}

func openProviders(data string) (providers []*Provider) {
	for r := (reader{data}); r.rest != ""; {
		p := &Provider{}
		r.texts(&p.Source, &p.Version)
		r.texts(p.Package.texts()...)
		r.flags(p.Package.flags()...)
		p.words, p.marks, p.blocks, p.types = r.text(), offsets(r.text()), r.text(), r.text()
		for kind := range p.index {
			p.index[kind] = offsets(r.text())
		}
		providers = append(providers, p)
	}
	return providers
}

func (t *tables) word(n int) string {
	r := reader{t.words[t.marks.at(n/wordsPerMark):]}
	for range n % wordsPerMark {
		r.text()
	}
	return r.text()
}

func (t *tables) typeName(offset int) string { return (&reader{t.types[offset:]}).text() }

func (p *Provider) decodeType(offset int) *Type {
	r := reader{p.types[offset:]}
	t := &Type{Name: r.text(), Module: r.module(nil), Member: r.text(), Body: &Block{}}
	t.Token = r.change(t.usualToken(p.Package.Name))
	t.PythonName = r.change(t.usualPythonName())
	t.GoName = r.change(upperFirst(t.Member))
	r.flags(&t.NoArgs)
	t.Body.Fields = p.decodeFields(r.number(), t.scope())
	return t
}

func (t *tables) decodeFields(offset int, in scope) []*Field {
	r := reader{t.blocks[offset:]}
	values := make([]Field, r.number())
	fields := make([]*Field, len(values))
	for i := range values {
		f := &values[i]
		fields[i] = f
		f.Name = t.word(r.number())
		shape := reader{t.word(r.number())}
		shape.field(f)
		if f.Nesting != NestNone {
			f.nested = t.lazyBlock(offset-r.number(), shape, f.Name, in)
		}
	}
	return fields
}

func (r *reader) field(f *Field) {
	r.flags(f.flags()...)
	f.Pulumi = r.change(camel(f.Name))
	f.Type, f.SDKType = r.ctyType(), r.ctyType()
	f.Asset, f.Nesting = Asset(r.number()), Nesting(r.number())
	for range r.number() {
		f.Inner = append(f.Inner, Nesting(r.number()))
	}
	r.texts(f.texts()...)
}

func (t *tables) lazyBlock(offset int, shape reader, field string, in scope) func() *Block {
	return sync.OnceValue(func() *Block {
		b := &Block{Name: shape.change(in.prefix + upperFirst(camel(field))), Module: shape.module(in.module)}
		b.GoName, b.PythonOutput = shape.change(b.Name), shape.change(b.Name)
		shape.flags(&b.Input, &b.Output)
		b.Fields = t.decodeFields(offset, b.scope())
		return b
	})
}
