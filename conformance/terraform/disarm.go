package terraform

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclwrite"

	"github.com/stackferry/stackferry/conformance/cloud"
)

// outside has the blocks that would reach beyond the scratch copy, as the block types that lead
// to them. In JSON, "*" stands for a level of labels.
var outside = [][]string{
	{"import"},
	{"terraform", "backend"},
	{"terraform", "cloud"},
	{"terraform", "provider_meta"},
	{"resource", "*", "*", "provisioner"},
	{"resource", "*", "*", "connection"},
	{"removed", "provisioner"},
	{"removed", "connection"},
}

// disarm returns a file of a configuration without those blocks.
func disarm(name string, text []byte) ([]byte, error) {
	if strings.HasSuffix(name, ".json") {
		var root any
		decoder := json.NewDecoder(bytes.NewReader(text))
		decoder.UseNumber()
		err := decoder.Decode(&root)
		if removed := removeAll(func(path []string) bool { return removeProperty(root, path) }); !removed {
			return text, err // encoding it again would change the order of blocks
		}
		return []byte(cloud.JSON(root)), err
	}
	file, diagnostics := hclwrite.ParseConfig(text, name, hcl.InitialPos)
	if diagnostics.HasErrors() {
		return nil, diagnostics
	}
	if removed := removeAll(func(path []string) bool { return removeBlock(file.Body(), path) }); !removed {
		return text, nil
	}
	return file.Bytes(), nil
}

func removeAll(remove func(path []string) bool) (removed bool) {
	for _, path := range outside {
		removed = remove(path) || removed
	}
	return removed
}

func removeBlock(body *hclwrite.Body, path []string) (removed bool) {
	rest := slices.DeleteFunc(slices.Clone(path[1:]), func(step string) bool { return step == "*" })
	for _, block := range body.Blocks() {
		switch {
		case block.Type() != path[0]:
		case len(rest) == 0:
			removed = body.RemoveBlock(block)
		default:
			removed = removeBlock(block.Body(), rest) || removed
		}
	}
	return removed
}

func removeProperty(v any, path []string) (removed bool) {
	switch v := v.(type) {
	case []any:
		for _, item := range v {
			removed = removeProperty(item, path) || removed
		}
	case cloud.Object:
		for key, item := range v {
			switch {
			case key != path[0] && path[0] != "*":
			case len(path) == 1:
				delete(v, key)
				removed = true
			default:
				removed = removeProperty(item, path[1:]) || removed
			}
		}
	}
	return removed
}
