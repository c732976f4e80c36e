// Package state reads Terraform's state, and finds where in a configuration each of its objects belongs.
package state

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/parse/source"
	"github.com/stackferry/stackferry/ir"
)

// version is that of every state since Terraform 0.12.
const version = 4

// Instance is one object that Terraform manages.
type Instance struct {
	Address Address
	// Type is the one that Attributes belong to. A move may give the address another.
	Type string
	// Attributes are decoded JSON, with json.Number for numbers.
	Attributes map[string]any
	// Sensitive names the attributes in which Terraform has marked anything as sensitive.
	Sensitive []string
	// Tainted is set where Terraform would replace the object, and Deposed where it has, but failed to destroy it.
	Tainted, Deposed bool
}

type file struct {
	Version       *int            `json:"version"`
	FormatVersion string          `json:"format_version"`
	Backend       json.RawMessage `json:"backend"`
	Encrypted     json.RawMessage `json:"encrypted_data"`
	Resources     []struct {
		Module    string   `json:"module"`
		Mode      string   `json:"mode"`
		Type      string   `json:"type"`
		Name      string   `json:"name"`
		Instances []object `json:"instances"`
	} `json:"resources"`
}

type object struct {
	Key        any               `json:"index_key"`
	Status     string            `json:"status"`
	Deposed    string            `json:"deposed"`
	Attributes map[string]any    `json:"attributes"`
	Flat       map[string]any    `json:"attributes_flat"`
	Sensitive  [][]sensitiveStep `json:"sensitive_attributes"`
}

type sensitiveStep struct {
	Value any `json:"value"`
}

// Parse returns the managed instances in a state file. No error quotes a value from it.
func Parse(data []byte) ([]*Instance, error) {
	f, err := decode(data)
	if err != nil {
		return nil, err
	}
	var instances []*Instance
	for i, r := range f.Resources {
		if r.Mode != "managed" {
			continue
		}
		modules, ok := parseModules(r.Module)
		if !ok || r.Type == "" || r.Name == "" {
			return nil, fmt.Errorf("its resource number %d has no valid address", i+1)
		}
		for _, o := range r.Instances {
			key, ok := keyOf(o.Key)
			if !ok {
				return nil, fmt.Errorf("an instance of %s.%s has a key that is neither text nor an index", r.Type, r.Name)
			}
			instance := &Instance{
				Address: append(slices.Clone(modules), Step{r.Type, r.Name, key}), Type: r.Type,
				Attributes: o.Attributes, Tainted: o.Status == "tainted", Deposed: o.Deposed != "",
			}
			if o.Attributes == nil {
				instance.Attributes = o.Flat
			}
			for _, path := range o.Sensitive {
				if len(path) > 0 {
					instance.Sensitive = append(instance.Sensitive, fmt.Sprint(path[0].Value))
				}
			}
			instances = append(instances, instance)
		}
	}
	return instances, nil
}

func decode(data []byte) (*file, error) {
	text, err := source.Decode(data)
	if err != nil {
		return nil, err
	}
	if len(bytes.TrimSpace(text)) == 0 {
		return nil, errors.New("it is empty")
	}
	var f file
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	err = decoder.Decode(&f)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, fmt.Errorf("line %d is not valid JSON", 1+bytes.Count(text[:min(int(syntax.Offset), len(text))], []byte("\n")))
	}
	switch {
	case f.FormatVersion != "":
		return nil, errors.New("it is the output of `terraform show -json`")
	case f.Backend != nil:
		return nil, errors.New("it only says which backend holds the state")
	case f.Encrypted != nil:
		return nil, errors.New("it is encrypted")
	case err != nil || f.Version == nil:
		return nil, errors.New("it is not a whole Terraform state")
	case decoder.More():
		return nil, errors.New("more text follows its end")
	case *f.Version != version:
		return nil, fmt.Errorf("its format is version %d, not the %d of Terraform 0.12 and later", *f.Version, version)
	}
	return &f, nil
}

func keyOf(key any) (any, bool) {
	switch key := key.(type) {
	case nil, string:
		return key, true
	case json.Number:
		index, err := strconv.Atoi(key.String())
		return index, err == nil && index >= 0
	}
	return nil, false
}

// Address is a path through module instances to an instance of a resource.
type Address []Step

// Step is an instance of a module call, which has no Type, or of a resource.
type Step struct {
	Type, Name string
	// Key is an int, a string or nil.
	Key any
}

// String spells the address as Terraform does.
func (a Address) String() string {
	steps := make([]string, len(a))
	for i, step := range a {
		if steps[i] = (ir.Address{{Type: step.Type, Name: step.Name}}).String(); step.Key != nil {
			steps[i] += fmt.Sprintf("[%#v]", step.Key)
		}
	}
	return strings.Join(steps, ".")
}

// parseModules reads `module.a["key"].module.b`.
func parseModules(text string) (address Address, ok bool) {
	if text == "" {
		return nil, true
	}
	traversal, diagnostics := hclsyntax.ParseTraversalAbs([]byte(text), "", hcl.InitialPos)
	if diagnostics.HasErrors() || traversal.RootName() != "module" {
		return nil, false
	}
	wantsName := true
	for _, part := range traversal[1:] {
		switch part := part.(type) {
		case hcl.TraverseAttr:
			if wantsName {
				address = append(address, Step{Name: part.Name})
			} else if part.Name != "module" {
				return nil, false
			}
			wantsName = !wantsName
		case hcl.TraverseIndex:
			if wantsName {
				return nil, false
			}
			address[len(address)-1].Key = keyFrom(part.Key)
		}
	}
	return address, !wantsName
}

func keyFrom(v cty.Value) any {
	switch {
	case v.IsNull():
	case v.Type() == cty.String:
		return v.AsString()
	case v.Type() == cty.Number:
		index, _ := v.AsBigFloat().Int64()
		return int(index)
	}
	return nil
}
