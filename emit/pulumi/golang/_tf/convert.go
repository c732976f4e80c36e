package tf

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/convert"
	"golang.org/x/text/unicode/norm"
)

// As gives a value another Go type with the same meaning: a struct for a map, an output for a value that holds outputs.
func As[T any](value any) T {
	return converted[T](conversion{}, value)
}

// Arg is As for an argument of a resource, where a null in a list or a map stands for no element.
func Arg[T any](value any) T {
	return converted[T](conversion{skipNulls: true}, value)
}

// Required is Arg for an argument that the SDK refuses to leave out. Like Terraform, it leaves a null to the provider.
func Required[T any](value any) T {
	if !IsNull(value) {
		return Arg[T](value)
	}
	return conversion{skipNulls: true}.toOutput(nil, outputType(reflect.TypeFor[T]())).Interface().(T)
}

// Convert converts a value as Terraform converts a variable. Sets are put in order, and an attribute that
// is missing takes its field's `default` tag, or fails unless the field has an `optional` tag.
func Convert[T any](value any) T {
	return converted[T](conversion{strict: true}, value)
}

func converted[T any](c conversion, value any) T {
	var result T
	reflect.ValueOf(&result).Elem().Set(c.to(value, reflect.TypeFor[T]()))
	return result
}

// conversion is how, and where within a value, to convert.
type conversion struct {
	strict, skipNulls bool
	path              string
}

func (c conversion) at(step string) conversion {
	c.path += step
	return c
}

func (c conversion) invalid(problem string) error {
	if c.path == "" {
		return failure("%s", problem)
	}
	return failure("invalid value at %s: %s", c.path, problem)
}

func (c conversion) to(value any, t reflect.Type) reflect.Value {
	result := reflect.New(t).Elem()
	content := plain(value)
	switch {
	case content == nil && nullable(t):
	case content != nil && reflect.TypeOf(value).AssignableTo(t) && (!c.strict || isHandle(value) || t.NumMethod() == 0 && t.Kind() == reflect.Interface):
		result.Set(reflect.ValueOf(value))
	case c.skipNulls && t == reflect.TypeFor[pulumi.StringMapInput]() && reflect.TypeOf(content) == reflect.TypeFor[map[string]any]():
		// Entry by entry, so that a preview shows the tags that it knows.
		result.Set(c.to(value, reflect.TypeFor[pulumi.StringMap]()))
	case outputType(t) != nil:
		result.Set(c.toOutput(value, outputType(t)))
	case content == nil && c.strict && c.path != "":
		panic(gap{c.invalid("the program's type has no room for null here: make it a pointer")})
	case content == nil:
		panic(c.invalid("the value must not be null"))
	case t.Kind() == reflect.Pointer:
		result.Set(reflect.New(t.Elem()))
		result.Elem().Set(c.to(value, t.Elem()))
	case t.Kind() == reflect.Slice:
		c.fillList(result, content)
	case t.Kind() == reflect.Map:
		c.fillMap(result, content)
	case t.Kind() == reflect.Struct:
		c.fillStruct(result, content)
	default:
		c.fillPrimitive(result, content)
	}
	return result
}

func nullable(t reflect.Type) bool {
	return t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice || t.Kind() == reflect.Map || t.Kind() == reflect.Interface
}

// isHandle reports whether a value is a resource or an asset, which no conversion looks into.
func isHandle(value any) bool {
	switch value.(type) {
	case pulumi.Resource, pulumi.AssetOrArchive:
		return true
	}
	return false
}

func (c conversion) fillList(result reflect.Value, content any) {
	items, ok := asList(content)
	if !ok {
		panic(c.invalid("a list is required"))
	}
	parts := make([]any, 0, len(items))
	for i, item := range items {
		if !c.skipNulls || !IsNull(item) {
			parts = append(parts, c.at(fmt.Sprintf("[%d]", i)).to(item, result.Type().Elem()).Interface())
		}
	}
	if c.strict && holdsAny(result.Type()) {
		parts = unify(parts)
	}
	if _, isSet := result.Interface().(set); isSet && c.strict {
		parts = setOf(parts)
	}
	result.Set(reflect.MakeSlice(result.Type(), len(parts), len(parts)))
	for i, part := range parts {
		result.Index(i).Set(conversion{}.to(part, result.Type().Elem()))
	}
}

func (c conversion) fillMap(result reflect.Value, content any) {
	entries, ok := content.(map[string]any)
	if !ok {
		panic(c.invalid("a map is required"))
	}
	var keys []string
	var parts []any
	for key, item := range Sorted(entries) {
		if !c.skipNulls || !IsNull(item) {
			keys = append(keys, norm.NFC.String(key))
			parts = append(parts, c.at(fmt.Sprintf("[%q]", key)).to(item, result.Type().Elem()).Interface())
		}
	}
	if c.strict && holdsAny(result.Type()) {
		parts = unify(parts)
	}
	result.Set(reflect.MakeMap(result.Type()))
	for i, key := range keys {
		result.SetMapIndex(reflect.ValueOf(key), conversion{}.to(parts[i], result.Type().Elem()))
	}
}

func (c conversion) fillStruct(result reflect.Value, content any) {
	entries, ok := content.(map[string]any)
	if _, isTuple := result.Interface().(tuple); isTuple {
		items, isList := content.([]any)
		if !isList || len(items) != result.NumField()-1 {
			panic(c.invalid(fmt.Sprintf("a tuple of %d elements is required", result.NumField()-1)))
		}
		entries = map[string]any{}
		for i, item := range items {
			entries[strconv.Itoa(i)] = item
		}
	} else if !ok {
		panic(c.invalid("an object is required"))
	}
	for field, target := range result.Fields() {
		name, tagged := field.Tag.Lookup("pulumi")
		item, present := entries[name]
		if fallback, ok := field.Tag.Lookup("default"); ok && c.strict && IsNull(item) {
			item = fromText(fallback, field.Type)
		} else if tagged && c.strict && !present && field.Tag.Get("optional") == "" {
			panic(c.invalid(fmt.Sprintf("the attribute %q is required", name)))
		}
		if tagged && (c.strict || present) {
			target.Set(c.at("."+name).to(item, field.Type))
		}
	}
}

func (c conversion) fillPrimitive(result reflect.Value, content any) {
	want := cty.Number
	switch result.Kind() {
	case reflect.String:
		want = cty.String
	case reflect.Bool:
		want = cty.Bool
	case reflect.Interface:
		panic(c.invalid("a value of type " + result.Type().String() + " is required"))
	}
	value, err := convert.Convert(toCty(content), want)
	if err != nil {
		panic(c.invalid("a " + want.FriendlyName() + " is required"))
	}
	if result.CanInt() {
		result.SetInt(int64(Int(fromCty(value).(float64))))
	} else {
		result.Set(reflect.ValueOf(fromCty(value)).Convert(result.Type()))
	}
}

// fromText reads a tag or a config value: as it is for a primitive type, and otherwise as JSON.
func fromText(text string, t reflect.Type) any {
	if output := outputType(t); output != nil {
		t = elementType(output)
	}
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if !nullable(t) && t.Kind() != reflect.Struct {
		return text
	}
	if !json.Valid([]byte(text)) {
		panic(failure("the value is not valid JSON"))
	}
	return JSONDecode(text)
}

// holdsAny reports whether a type leaves part of a value open, so that the elements of a collection may differ.
func holdsAny(t reflect.Type) bool {
	switch {
	case t.Implements(reflect.TypeFor[pulumi.Input]()), t.Implements(reflect.TypeFor[pulumi.Resource]()):
		return false
	case t.Kind() == reflect.Struct:
		for field := range t.Fields() {
			if holdsAny(field.Type) {
				return true
			}
		}
	case t.Kind() != reflect.Interface && nullable(t):
		return holdsAny(t.Elem())
	}
	return t.Kind() == reflect.Interface
}

// outputType gives the output that stands for an input or output type, and nil for any other type.
func outputType(t reflect.Type) reflect.Type {
	switch {
	case t == reflect.TypeFor[pulumi.Input](), t == reflect.TypeFor[pulumi.Output]():
		return reflect.TypeFor[pulumi.AnyOutput]()
	case t.Kind() == reflect.Struct && t.Implements(reflect.TypeFor[pulumi.Output]()):
		return t
	case t.Kind() == reflect.Interface:
		name, _, _ := strings.Cut(t.Name(), "[")
		if method, ok := t.MethodByName("To" + strings.TrimSuffix(name, "Input") + "Output"); ok && strings.HasSuffix(name, "Input") {
			return method.Type.Out(0)
		}
	}
	return nil
}

func elementType(output reflect.Type) reflect.Type {
	return reflect.Zero(output).Interface().(pulumi.Output).ElementType()
}

// IntPtr passes a number that is whole, or null, where an SDK takes an integer.
func IntPtr(number *float64) pulumi.IntPtrInput {
	if number == nil {
		return nil
	}
	return pulumi.Int(Int(*number))
}

// ToString converts a primitive value, which must not be null, to text. A number never has an exponent.
func ToString(value any) string {
	return Convert[string](value)
}
