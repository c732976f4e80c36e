// Package cloud is the make-believe cloud that Terraform and Pulumi both deploy to.
//
// Every computed attribute is a function of the resource's inputs. So equal programs see equal
// values, and a reference to the wrong resource shows as a different input downstream.
package cloud

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// Object is a decoded JSON object.
type Object = map[string]any

// Canonical rewrites inputs so that two spellings of one configuration are equal: primitives take
// the schema's type, sets are sorted, and null or empty values are left out.
func Canonical(s *Shape, v any) any {
	if v == nil || s == nil {
		return v
	}
	switch s.Kind {
	case KindObject, KindMap:
		if object, ok := v.(Object); ok {
			return canonicalObject(s, object)
		}
	case KindList, KindSet:
		if list, ok := v.([]any); ok {
			return canonicalList(s, list)
		}
	case KindString:
		return Text(v)
	case KindNumber:
		if n, err := strconv.ParseFloat(Text(v), 64); err == nil {
			return n
		}
	case KindBool:
		if b, err := strconv.ParseBool(Text(v)); err == nil {
			return b
		}
	case KindAny:
		if typed, ok := v.(Object); ok && len(typed) == 2 && typed["type"] != nil && typed["value"] != nil {
			return typed["value"]
		}
	}
	return v
}

func canonicalObject(s *Shape, in Object) any {
	out := Object{}
	for key, item := range in {
		field := s.Elem
		if s.Kind == KindObject {
			field = s.Fields[key]
			// Timeouts are options in Pulumi, and its programs spell out this default of Terraform's.
			if key == "timeouts" || item == "Managed by Terraform" {
				continue
			}
		}
		if item = Canonical(field, item); item != nil {
			out[key] = item
		}
	}
	if len(out) == 0 && s.Kind == KindMap {
		return nil
	}
	return out
}

func canonicalList(s *Shape, in []any) any {
	var out []any
	for _, item := range in {
		if item = Canonical(s.Elem, item); item != nil {
			out = append(out, item)
		}
	}
	if s.Kind == KindSet {
		slices.SortFunc(out, func(a, b any) int { return strings.Compare(JSON(a), JSON(b)) })
		out = slices.CompactFunc(out, func(a, b any) bool { return JSON(a) == JSON(b) })
	}
	if len(out) == 0 {
		return nil
	}
	return out
}

// Create returns the state of a resource: its inputs, and a value for every computed attribute.
func Create(typ string, s *Shape, inputs Object) Object {
	sum := sha256.Sum256([]byte(typ + JSON(Canonical(s, inputs))))
	return Fill(s, inputs, inventor(hex.EncodeToString(sum[:5])).invent)
}

// Fill returns an object with a value from compute for every computed attribute that it lacks, at any depth.
func Fill(s *Shape, inputs Object, compute func(name string, s *Shape) any) Object {
	out := Object{}
	maps.Copy(out, inputs)
	for name, field := range s.Fields {
		out[name] = fillField(name, field, inputs[name], compute)
	}
	return out
}

func fillField(name string, s *Shape, v any, compute func(string, *Shape) any) any {
	switch v := v.(type) {
	case nil:
		if s.Block && s.Elem != nil {
			return []any{}
		}
		if s.Computed {
			return compute(name, s)
		}
	case Object:
		if s.Kind == KindObject {
			return Fill(s, v, compute)
		}
	case []any:
		if s.Elem != nil && s.Elem.Kind == KindObject {
			out := make([]any, len(v))
			for i, item := range v {
				out[i] = fillField(name, s.Elem, item, compute)
			}
			return out
		}
	}
	return v
}

// inventor makes up computed values from a hash of a resource's inputs.
type inventor string

func (hash inventor) invent(name string, s *Shape) any {
	switch s.Kind {
	case KindString:
		return hash.text(name)
	case KindNumber:
		return 7.0
	case KindBool:
		return true
	case KindMap:
		return Object{}
	case KindObject:
		return Fill(s, nil, hash.invent)
	case KindList, KindSet:
		if s.Elem.Kind != KindString {
			return []any{hash.invent(name, s.Elem)}
		}
		return []any{(hash + "a").text(name), (hash + "b").text(name), (hash + "c").text(name)}
	}
	return nil
}

// text has the form that functions such as cidrsubnet and jsondecode need of an attribute of that name.
func (hash inventor) text(name string) string {
	switch {
	case strings.Contains(name, "ipv6_cidr"):
		return fmt.Sprintf("2001:db8:%s::/56", hash[:4])
	case strings.Contains(name, "cidr"):
		return "10.0.0.0/16"
	case name == "arn" || strings.HasSuffix(name, "_arn"):
		return fmt.Sprintf("arn:aws:service:us-east-1:123456789012:%s/%s", name, hash)
	case strings.HasSuffix(name, "json") || name == "policy":
		return fmt.Sprintf(`{"Id":"%s"}`, hash)
	}
	return fmt.Sprintf("%s-%s", name, hash)
}

// JSON encodes a value with its keys in order. What JSON cannot hold, such as NaN, is given as Go prints it.
func JSON(v any) string {
	var b strings.Builder
	encoder := json.NewEncoder(&b)
	encoder.SetEscapeHTML(false)
	if encoder.Encode(v) != nil {
		return fmt.Sprint(v)
	}
	return strings.TrimSpace(b.String())
}

// Text gives a string as it is, and any other value as JSON.
func Text(v any) string {
	if s, ok := v.(string); ok {
		return s
	}
	return JSON(v)
}
