package pulumi

import (
	"maps"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/sig"

	"github.com/stackferry/stackferry/conformance/cloud"
)

// plain replaces secrets by their values, and assets and archives by their paths, text or members.
func plain(v any) any {
	switch v := v.(type) {
	case cloud.Object:
		if v[sig.Key] == nil {
			return plainObject(v)
		}
		for _, key := range []string{"value", "path", "text", "assets"} {
			if v[key] != nil {
				return plain(v[key])
			}
		}
		return nil
	case []any:
		return mapList(v, plain)
	}
	return v
}

func plainObject(object cloud.Object) cloud.Object {
	return mapObject(object, plain)
}

func mapList(list []any, f func(any) any) []any {
	out := make([]any, len(list))
	for i, item := range list {
		out[i] = f(item)
	}
	return out
}

func mapObject(object cloud.Object, f func(any) any) cloud.Object {
	out := make(cloud.Object, len(object))
	for key, item := range object {
		out[key] = f(item)
	}
	return out
}

// secretKeys names the members that hold a secret at any depth, in order.
func secretKeys(object cloud.Object) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(object)), func(key string) bool { return !holdsSecret(object[key]) })
}

func holdsSecret(v any) bool {
	switch v := v.(type) {
	case cloud.Object:
		return v[sig.Key] == sig.Secret || len(secretKeys(v)) > 0
	case []any:
		return slices.ContainsFunc(v, holdsSecret)
	}
	return false
}

// withSecrets returns a copy in which the named members are secret.
func withSecrets(object cloud.Object, keys []string) cloud.Object {
	out := maps.Clone(object)
	for _, key := range keys {
		if object[key] != nil {
			out[key] = cloud.Object{sig.Key: sig.Secret, "value": object[key]}
		}
	}
	return out
}
