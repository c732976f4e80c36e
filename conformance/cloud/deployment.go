package cloud

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
)

// Deployment is what one run of a program did, in Terraform's terms.
type Deployment struct {
	Resources []Resource
	Outputs   Object
	// SecretOutputs names the outputs that are sensitive, in order.
	SecretOutputs []string
	// State is the file that Terraform wrote. Other tools leave it nil.
	State []byte
}

// Resource is a managed resource with its canonical inputs.
type Resource struct {
	Type   string
	Inputs Object
}

// Differences lists how got departs from want. An output that is null may be absent, and one may
// be secret that was not. One wrong input changes every id downstream, so look for the first cause.
func Differences(want, got *Deployment) []string {
	found := resourceDifferences(want.Resources, got.Resources)
	found = append(found, differences("output", want.Outputs, got.Outputs)...)
	for _, name := range want.SecretOutputs {
		if got.Outputs[name] != nil && !slices.Contains(got.SecretOutputs, name) {
			found = append(found, fmt.Sprintf("output.%s is no longer secret", name))
		}
	}
	return found
}

func resourceDifferences(want, got []Resource) (found []string) {
	extra := sorted(got)
	var missing []Resource
	for _, w := range sorted(want) {
		if i, distance := nearest(w, extra); distance == 0 {
			extra = slices.Delete(extra, i, i+1)
		} else {
			missing = append(missing, w)
		}
	}
	for _, w := range missing {
		if i, _ := nearest(w, extra); i >= 0 {
			found = append(found, differences(w.Type, w.Inputs, extra[i].Inputs)...)
			extra = slices.Delete(extra, i, i+1)
		} else {
			found = append(found, fmt.Sprintf("%s is missing: %s", w.Type, JSON(w.Inputs)))
		}
	}
	for _, r := range extra {
		found = append(found, fmt.Sprintf("%s is not in the source: %s", r.Type, JSON(r.Inputs)))
	}
	return found
}

// sorted leaves out null_resource, which exists to carry provisioners, and those never run here.
func sorted(resources []Resource) []Resource {
	resources = slices.DeleteFunc(slices.Clone(resources), func(r Resource) bool { return r.Type == "null_resource" })
	slices.SortFunc(resources, func(a, b Resource) int { return strings.Compare(JSON(a), JSON(b)) })
	return resources
}

// nearest finds the resource of the same type that differs least. The index is -1 if there is none.
func nearest(want Resource, among []Resource) (index, distance int) {
	index, distance = -1, math.MaxInt
	for i, r := range among {
		if r.Type != want.Type {
			continue
		}
		if n := len(differences("", want.Inputs, r.Inputs)); n < distance {
			index, distance = i, n
		}
	}
	return index, distance
}

func differences(at string, want, got any) (found []string) {
	switch w := want.(type) {
	case Object:
		if g, ok := got.(Object); ok {
			keys := slices.AppendSeq(slices.Collect(maps.Keys(w)), maps.Keys(g))
			slices.Sort(keys)
			for _, key := range slices.Compact(keys) {
				found = append(found, differences(at+"."+key, w[key], g[key])...)
			}
			return found
		}
	case []any:
		if g, ok := got.([]any); ok && len(g) == len(w) {
			for i := range w {
				found = append(found, differences(fmt.Sprintf("%s[%d]", at, i), w[i], g[i])...)
			}
			return found
		}
	case float64:
		// Terraform computes a fraction with 512 bits, and so may round its last digits another way.
		if g, ok := got.(float64); ok && w != math.Trunc(w) && math.Abs(w-g) <= 1e-12*math.Abs(w) {
			return nil
		}
	}
	if JSON(want) == JSON(got) {
		return nil
	}
	return []string{fmt.Sprintf("%s: want %s, got %s", at, JSON(want), JSON(got))}
}
