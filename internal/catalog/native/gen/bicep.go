package main

import (
	"bytes"
	"compress/flate"
	"debug/pe"
	"encoding/binary"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"strconv"
	"strings"
)

// A wire is a type of Azure's REST API, as Bicep describes it.
type wire struct {
	Kind           string `json:"$type"`
	Name           string
	Value          string
	Properties     map[string]wireProperty
	BaseProperties map[string]wireProperty
	// Elements is a list for a union, and a map for a discriminated object.
	Elements                 json.RawMessage
	ItemType                 *reference
	AdditionalProperties     *reference
	Body, Input, Output      *reference
	Discriminator            string
	ScopeType                int
	ResourceType, APIVersion string

	file []*wire
}

type wireProperty struct {
	Type        reference
	Flags       int
	Description string
}

type reference struct {
	Index string `json:"$ref"`
}

const (
	readOnlyFlag      = 2
	subscriptionScope = 4
	groupScope        = 8
)

func (w *wire) follow(r *reference) *wire {
	if r == nil {
		return nil
	}
	i, _ := strconv.Atoi(strings.TrimPrefix(r.Index, "#/"))
	return w.file[i]
}

// members gives the properties of an object, with those of all its variants.
func (w *wire) members() map[string]wireProperty {
	if w.Kind != "DiscriminatedObjectType" {
		return w.Properties
	}
	var variants map[string]reference
	must(json.Unmarshal(w.Elements, &variants))
	all := maps.Clone(w.BaseProperties)
	for _, name := range sortedKeys(variants) {
		maps.Copy(all, w.follow(new(variants[name])).members())
	}
	return all
}

// variant gives one kind of a discriminated object as a plain one, or nil.
func (w *wire) variant(name string) *wire {
	var variants map[string]*reference
	must(json.Unmarshal(w.Elements, &variants))
	own := w.follow(variants[name])
	if own == nil {
		return nil
	}
	plain := &wire{Kind: "ObjectType", Properties: maps.Clone(w.BaseProperties), file: w.file}
	maps.Copy(plain.Properties, own.members())
	return plain
}

// An armType is a resource type in each of its API versions.
type armType struct {
	name     string // in lower case
	versions map[string]*wire
	actions  map[string]map[string]*wire // by name and version
}

// readBicep reads the resource types that are embedded, as deflated JSON, in Bicep's type library.
func readBicep(library string) (map[string]*armType, error) {
	resources, err := embeddedResources(library)
	if err != nil {
		return nil, err
	}
	types := map[string]*armType{}
	named := func(name string) *armType {
		if name = strings.ToLower(name); types[name] == nil {
			types[name] = &armType{name: name, versions: map[string]*wire{}, actions: map[string]map[string]*wire{}}
		}
		return types[name]
	}
	for _, deflated := range resources {
		text, err := io.ReadAll(flate.NewReader(bytes.NewReader(deflated)))
		if err != nil {
			return nil, err
		}
		if !bytes.HasPrefix(text, []byte("[")) { // the index
			continue
		}
		var file []*wire
		if err := json.Unmarshal(text, &file); err != nil {
			return nil, err
		}
		for _, w := range file {
			switch w.file = file; w.Kind {
			case "ResourceType":
				name, version, _ := strings.Cut(w.Name, "@")
				named(name).versions[version] = w
			case "ResourceFunctionType":
				actions, name := named(w.ResourceType).actions, strings.ToLower(w.Name)
				if actions[name] == nil {
					actions[name] = map[string]*wire{}
				}
				actions[name][w.APIVersion] = w
			}
		}
	}
	return types, nil
}

// embeddedResources gives the manifest resources of a .NET assembly (ECMA-335, II.25.3.3).
func embeddedResources(assembly string) (resources [][]byte, err error) {
	file, err := pe.Open(assembly)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	header, ok := file.OptionalHeader.(*pe.OptionalHeader32)
	text := file.Section(".text")
	if !ok || text == nil {
		return nil, errors.New(assembly + " is not a .NET assembly")
	}
	data, err := text.Data()
	if err != nil {
		return nil, err
	}
	number := binary.LittleEndian.Uint32
	directory := data[header.DataDirectory[pe.IMAGE_DIRECTORY_ENTRY_COM_DESCRIPTOR].VirtualAddress-text.VirtualAddress+24:]
	data = data[number(directory)-text.VirtualAddress:][:number(directory[4:])]
	for at := 0; at < len(data); {
		end := at + 4 + int(number(data[at:]))
		resources, at = append(resources, data[at+4:end]), (end+7)&^7
	}
	return resources, nil
}

// nearest picks the version that describes the wanted one best: itself, the last before it, or else the first.
func nearest(versions map[string]*wire, wanted string) *wire {
	var best *wire
	for _, version := range sortedKeys(versions) {
		if best == nil || version[:min(len(version), 10)] <= wanted[:10] {
			best = versions[version]
		}
		if version == wanted {
			break
		}
	}
	return best
}
