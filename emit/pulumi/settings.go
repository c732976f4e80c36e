package pulumi

import (
	"bytes"
	"fmt"

	"github.com/zclconf/go-cty/cty"
	ctyjson "github.com/zclconf/go-cty/cty/json"
	"go.yaml.in/yaml/v3"

	"github.com/stackferry/stackferry/emit"
	"github.com/stackferry/stackferry/emit/pulumi/internal/plan"
	"github.com/stackferry/stackferry/internal/catalog"
)

type projectFile struct {
	Name     string                    `yaml:"name"`
	Runtime  any                       `yaml:"runtime"`
	Packages map[string]bridgedPackage `yaml:"packages,omitempty"`
	Config   map[string]any            `yaml:"config,omitempty"`
}

type bridgedPackage struct {
	Source     string   `yaml:"source"`
	Version    string   `yaml:"version"`
	Parameters []string `yaml:"parameters,omitempty"`
}

// settingsFiles writes Pulumi.yaml, and the file of each stack that has config.
func settingsFiles(program *plan.Program, printed *plan.Printed) ([]emit.File, error) {
	project := projectFile{Name: program.Name, Runtime: printed.Runtime, Packages: map[string]bridgedPackage{}, Config: map[string]any{}}
	for _, sdk := range program.Packages {
		if sdk.Bridged {
			project.Packages[sdk.Name] = bridgedPackage{"terraform-provider", catalog.BridgeVersion, sdk.Parameters}
		}
	}
	for _, sdk := range printed.Unpublished {
		project.Packages[sdk.Name] = bridgedPackage{Source: sdk.Name, Version: sdk.Version}
	}
	for _, setting := range program.Settings {
		project.Config[setting.Key] = map[string]any{"value": configValue(setting.Value)}
	}
	file, err := yamlFile("Pulumi.yaml", project)
	files := []emit.File{file}
	for _, stack := range program.Stacks {
		if len(stack.Settings) == 0 || err != nil {
			continue
		}
		config := map[string]any{}
		for _, setting := range stack.Settings {
			config[program.Name+":"+setting.Key] = configValue(setting.Value)
		}
		file, err = yamlFile("Pulumi."+stack.Name+".yaml", map[string]any{"config": config})
		files = append(files, file)
	}
	return files, err
}

func yamlFile(path string, content any) (emit.File, error) {
	var text bytes.Buffer
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	if err := encoder.Encode(content); err != nil {
		return emit.File{}, fmt.Errorf("writing %s: %w", path, err)
	}
	return emit.File{Path: path, Data: text.Bytes(), Role: emit.Support}, nil
}

// configValue gives a value as YAML where Pulumi reads that back exactly, and otherwise as the JSON text that the program parses.
func configValue(v cty.Value) any {
	if data, exact := asYAML(v); exact {
		return data
	}
	text, _ := ctyjson.SimpleJSONValue{Value: v}.MarshalJSON() // a value from a file is known, so it encodes
	return string(text)
}

// asYAML fails for what Pulumi's config cannot hold: nulls, fractions, and the key that marks a secret.
func asYAML(v cty.Value) (data any, exact bool) {
	switch t := v.Type(); {
	case v.IsNull():
		return nil, false
	case t == cty.String:
		return v.AsString(), true
	case t == cty.Bool:
		return v.True(), true
	case t == cty.Number:
		n, accuracy := v.AsBigFloat().Int64()
		return n, accuracy == 0
	}
	list, object := []any{}, map[string]any{}
	for it := v.ElementIterator(); it.Next(); {
		key, item := it.Element()
		if data, exact = asYAML(item); !exact || key.RawEquals(cty.StringVal("secure")) {
			return nil, false
		}
		if list = append(list, data); key.Type() == cty.String {
			object[key.AsString()] = data
		}
	}
	if v.Type().IsMapType() || v.Type().IsObjectType() {
		return object, true
	}
	return list, true
}
