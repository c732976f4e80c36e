package main

import (
	"fmt"
	"go/token"
	"io/fs"
	"path"
	"regexp"
	"strings"

	"github.com/stackferry/stackferry/internal/catalog"
	"github.com/zclconf/go-cty/cty"
)

// goSDK is what a Go SDK declares. It is the check on the rules for Go's names, and the truth where they miss.
type goSDK struct {
	structs map[string]goStruct // by "package/Name", in lower case if it is not exported
	members map[string]string   // the resource type or function, by token

	checked, differing, absent int
	lastNoted                  string
}

type goStruct map[string]goField // by the name on the wire

type goField struct{ name, typ string }

var (
	goStructLine = regexp.MustCompile(`^type (\w+) struct \{`)
	goFieldLine  = regexp.MustCompile("^\t(\\w+) +(\\S+) +`pulumi:\"([^\"]+)\"`")
	goFuncLine   = regexp.MustCompile(`^func (\w+)\(ctx`)
	goCallLine   = regexp.MustCompile(`^\terr := ctx\.(RegisterResource|Invoke)\("([^"]+)"`)
)

// applyGo corrects the schema's Go names by the SDK, and reports how many the rules had right.
func applyGo(schema *catalog.Schema, files fs.FS) error {
	s := &goSDK{structs: map[string]goStruct{}, members: map[string]string{}}
	err := fs.WalkDir(files, ".", func(file string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(file) != ".go" {
			return err
		}
		source, err := fs.ReadFile(files, file)
		s.parse(path.Dir(file), string(source))
		return err
	})
	if err != nil {
		return err
	}
	schema.Walk(s.applyType, func(*catalog.Block) {})
	note("go", "%s: %d names and types checked, %d differ from the rules, %d are not in this release",
		schema.Source, s.checked, s.differing, s.absent)
	return nil
}

func (s *goSDK) parse(pkg, source string) {
	current, function := goStruct{}, ""
	for line := range strings.Lines(source) {
		if found := goStructLine.FindStringSubmatch(line); found != nil {
			current = goStruct{}
			name := found[1]
			if !token.IsExported(name) {
				name = strings.ToLower(name)
			}
			s.structs[path.Join(pkg, name)] = current
		} else if found := goFieldLine.FindStringSubmatch(line); found != nil {
			current[found[3]] = goField{found[1], found[2]}
		} else if found := goFuncLine.FindStringSubmatch(line); found != nil {
			function = found[1]
		} else if found := goCallLine.FindStringSubmatch(line); found != nil {
			if found[1] == "RegisterResource" {
				function = strings.TrimPrefix(function, "New")
			}
			s.members[found[2]] = function
		}
	}
}

func (s *goSDK) lookup(module []string, name string) goStruct {
	return s.structs[path.Join(catalog.Package{}.GoImport(module), name)]
}

// compare counts a check, and reports whether the rule's answer is the SDK's.
func (s *goSDK) compare(place, rule, actual string) bool {
	if s.checked++; rule != actual {
		s.differing++
		if typ, _, _ := strings.Cut(place, "."); typ != s.lastNoted {
			s.lastNoted = typ
			note("go differs", "%s, and perhaps more in that type\t%s by rule, but %s", place, rule, actual)
		}
	}
	return rule == actual
}

func (s *goSDK) applyType(t *catalog.Type, kind catalog.Kind) {
	if t.Token == "" {
		return
	}
	name, found := s.members[t.Token]
	if !found {
		s.absent++
		note("go lacks", "%s", t.Token)
		t.GoName = ""
		return
	}
	s.compare(t.Token, t.GoName, name)
	t.GoName = name
	if kind == catalog.DataSource {
		args, result := s.lookup(t.Module, name+"Args"), s.lookup(t.Module, name+"Result")
		s.applyFields(t.Name, t.Body, args, result)
		s.applyPointers(t.Name, t.Body, args, result)
		return
	}
	// These unexported structs have the properties with plain types.
	plain := strings.ToLower(name)
	s.applyFields(t.Name, t.Body, s.lookup(t.Module, plain+"args"), s.lookup(t.Module, plain+"state"))
	s.applyPointers(t.Name, t.Body, s.lookup(t.Module, plain+"args"), s.lookup(t.Module, name))
}

// applyPointers corrects which primitives and single objects are optional. Nothing else is ever a pointer.
func (s *goSDK) applyPointers(place string, b *catalog.Block, inputs, outputs goStruct) {
	for _, f := range b.Fields {
		if plain := goTypeOf(f); strings.ContainsAny(plain, "[{") || f.Asset != catalog.NoAsset {
			continue
		}
		correct := func(optional *bool, fields goStruct) {
			if actual, found := fields[f.Pulumi]; found {
				pointer := strings.HasPrefix(actual.typ, "*") || strings.HasSuffix(actual.typ, "PtrOutput")
				s.compare(place+"."+f.Name, fmt.Sprint("pointer ", *optional), fmt.Sprint("pointer ", pointer))
				*optional = pointer
			}
		}
		correct(&f.GoInputOptional, inputs)
		correct(&f.GoOutputOptional, outputs)
	}
}

func (s *goSDK) applyFields(place string, b *catalog.Block, inputs, outputs goStruct) {
	for _, f := range b.Fields {
		actual, found := inputs[f.Pulumi]
		if !found {
			actual, found = outputs[f.Pulumi]
		}
		if found {
			s.applyField(place+"."+f.Name, f, actual)
		} else if f.Pulumi != "" && f.Pulumi != "id" {
			s.absent++
			note("go lacks", "%s.%s", place, f.Name)
			f.NotInGo = true
		}
	}
}

func (s *goSDK) applyField(place string, f *catalog.Field, actual goField) {
	typ := strings.TrimPrefix(actual.typ, "*")
	if nested := f.Nested(); nested != nil && nested.Name != "" {
		name := typ[strings.LastIndexAny(typ, "].")+1:]
		if fields := s.lookup(nested.Module, name); fields != nil {
			s.compare(place, nested.GoName, name)
			nested.GoName = name
			s.applyFields(place, nested, fields, nil)
			s.applyPointers(place, nested, fields, fields)
		}
	}
	f.NotInGo = !s.compare(place, f.GoName()+" "+goTypeOf(f), actual.name+" "+typ)
}

// goTypeOf is the field's type in a plain struct, as the catalog's facts imply it.
func goTypeOf(f *catalog.Field) string {
	t := f.SDKType
	switch {
	case f.Asset == catalog.FileAsset:
		return "pulumi.AssetOrArchive"
	case f.Asset == catalog.FileArchive:
		return "pulumi.Archive"
	case t != cty.NilType:
	case f.Nesting != catalog.NestNone:
		layers := append([]catalog.Nesting{f.Nesting}, f.Inner...)
		if f.Single {
			layers = layers[1:]
		}
		var prefix strings.Builder
		for _, layer := range layers {
			prefix.WriteString([...]string{catalog.NestList: "[]", catalog.NestSet: "[]", catalog.NestMap: "map[string]"}[layer])
		}
		return prefix.String() + f.Nested().GoName
	case f.Single:
		t = f.Type.ElementType()
	default:
		t = f.Type
	}
	return goValueType(f, t)
}

func goValueType(f *catalog.Field, t cty.Type) string {
	switch {
	case t.IsMapType():
		return "map[string]" + goValueType(f, t.ElementType())
	case t.IsCollectionType():
		return "[]" + goValueType(f, t.ElementType())
	case f.Union || t == cty.DynamicPseudoType:
		return "interface{}"
	case f.Enum != "":
		return path.Ext(f.Enum)[1:]
	case f.Int:
		return "int"
	case t == cty.Number:
		return "float64"
	}
	return t.FriendlyName()
}
