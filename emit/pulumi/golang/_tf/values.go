package tf

import (
	"iter"
	"maps"
	"math"
	"reflect"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"golang.org/x/text/unicode/norm"
)

// Set holds the elements of a set in Terraform's order, without repeats. A nil Set, slice or map is null.
type Set[T any] []T

func (Set[T]) isSet() {}

// set is any Set.
type set interface{ isSet() }

// Tuple makes the other fields of a struct that embeds it the elements of a tuple.
type Tuple struct{}

func (Tuple) isTuple() {}

// tuple is any struct that embeds Tuple.
type tuple interface{ isTuple() }

// plain gives the outermost level of any value as nil, a string, a float64, a bool, a []any, a Set[any]
// or a map[string]any. An output, a resource or an asset stays as it is.
func plain(value any) any {
	v := reflect.ValueOf(value)
	switch kind := v.Kind(); {
	case kind == reflect.Invalid, (kind == reflect.Pointer || kind == reflect.Slice || kind == reflect.Map) && v.IsNil():
		return nil
	case kind == reflect.String:
		return v.String()
	case kind == reflect.Bool:
		return v.Bool()
	case v.CanInt():
		return float64(v.Int())
	case v.CanFloat():
		return v.Float()
	}
	switch value.(type) {
	case []any, Set[any], map[string]any, pulumi.Resource, pulumi.AssetOrArchive:
		return value
	case pulumi.Output:
		if v.IsZero() {
			return nil
		}
		return value
	}
	return plainParts(v)
}

func plainParts(v reflect.Value) any {
	items, entries := []any{}, map[string]any{}
	switch v.Kind() {
	case reflect.Pointer:
		return plain(v.Elem().Interface())
	case reflect.Slice:
		for _, item := range v.Seq2() {
			items = append(items, item.Interface())
		}
	case reflect.Map:
		for key, item := range v.Seq2() {
			entries[key.String()] = item.Interface()
		}
	default:
		for field, item := range v.Fields() {
			if name, ok := field.Tag.Lookup("pulumi"); ok {
				items, entries[name] = append(items, item.Interface()), item.Interface()
			}
		}
	}
	_, isSet := v.Interface().(set)
	_, isTuple := v.Interface().(tuple)
	switch {
	case isSet:
		return Set[any](items)
	case isTuple, v.Kind() == reflect.Slice:
		return items
	}
	return entries
}

// rebuild gives a value as plain does at every depth, with each leaf put through change, in a fixed order.
func rebuild(value any, change func(leaf any) any) any {
	part := func(item any) any { return rebuild(item, change) }
	switch value := plain(value).(type) {
	case []any:
		return each(value, part)
	case Set[any]:
		return Set[any](each(value, part))
	case map[string]any:
		entries := make(map[string]any, len(value))
		for key, item := range Sorted(value) {
			entries[key] = part(item)
		}
		return entries
	default:
		return change(value)
	}
}

// each maps a list to another, which is never nil.
func each[T, U any](items []T, change func(T) U) []U {
	result := make([]U, len(items))
	for i, item := range items {
		result[i] = change(item)
	}
	return result
}

// asList gives the elements of a list or a set, and reports whether the value is one.
func asList(value any) ([]any, bool) {
	value = plain(value)
	if items, ok := value.(Set[any]); ok {
		return items, true
	}
	items, ok := value.([]any)
	return items, ok
}

// List gives the elements of a value that must be a list or a set.
func List(value any) []any {
	items, ok := asList(value)
	if !ok {
		panic(failure("a list is required"))
	}
	return items
}

// Map gives the entries of a value that must be a map or an object.
func Map(value any) map[string]any {
	entries, ok := plain(value).(map[string]any)
	if !ok {
		panic(failure("a map is required"))
	}
	return entries
}

// Sequence gives the elements of a value that must be a list, and not a set.
func Sequence(value any) []any {
	if _, isSet := plain(value).(set); isSet {
		panic(failure("a list is required, not a set"))
	}
	return List(value)
}

// IsNull reports whether a value is nil, or a nil pointer, slice or map.
func IsNull(value any) bool {
	return plain(value) == nil
}

// NotNull gives a value that must not be null.
func NotNull[T any](value T) T {
	if IsNull(value) {
		panic(failure("the value must not be null"))
	}
	return value
}

// Value gives what a pointer points to. It fails on null.
func Value[T any](pointer *T) T {
	return *NotNull(pointer)
}

// ValueOr gives what a pointer points to, or the fallback for null.
func ValueOr[T any](pointer *T, fallback T) T {
	if pointer == nil {
		return fallback
	}
	return *pointer
}

// Or gives the value, or the fallback for null.
func Or[T any](value, fallback T) T {
	if IsNull(value) {
		return fallback
	}
	return value
}

// If picks one of two values.
func If[T any](test bool, then, otherwise T) T {
	if test {
		return then
	}
	return otherwise
}

// Optional is an argument for which null means something other than leaving it out.
type Optional[T any] struct {
	Value T
	Given bool
}

// Given passes an Optional argument.
func Given[T any](value T) Optional[T] {
	return Optional[T]{Value: value, Given: true}
}

// Int gives a number that must be whole.
func Int(number float64) int {
	if number != math.Trunc(number) || math.IsInf(number, 0) {
		panic(failure("a whole number is required"))
	}
	if math.Abs(number) >= math.MaxInt {
		panic(gap{failure("the number is too large for an int")})
	}
	return int(number)
}

// Equal is Terraform's ==, which is deep and converts nothing.
func Equal(a, b any) bool {
	a, b = plain(a), plain(b)
	if reflect.TypeOf(a) != reflect.TypeOf(b) {
		return false
	}
	switch first := a.(type) {
	case []any, Set[any]:
		return slices.EqualFunc(List(a), List(b), Equal)
	case map[string]any:
		return maps.EqualFunc(first, Map(b), Equal)
	case string:
		return norm.NFC.String(first) == norm.NFC.String(b.(string))
	}
	return a == b
}

// Sorted visits the entries of a map in the order of their keys.
func Sorted[T any](entries map[string]T) iter.Seq2[string, T] {
	return func(yield func(string, T) bool) {
		for _, key := range slices.Sorted(maps.Keys(entries)) {
			if !yield(key, entries[key]) {
				return
			}
		}
	}
}

// Entries visits a list by index, a set with each element as its own key, and a map in the order of its keys.
func Entries(collection any) iter.Seq2[any, any] {
	return func(yield func(any, any) bool) {
		if items, ok := asList(collection); ok {
			_, isSet := plain(collection).(set)
			for i, item := range items {
				if !yield(If[any](isSet, item, i), item) {
					return
				}
			}
			return
		}
		for key, item := range Sorted(Map(collection)) {
			if !yield(key, item) {
				return
			}
		}
	}
}

// Get gives the value of a key that the map must have.
func Get[T any](entries map[string]T, key string) T {
	item, ok := entries[norm.NFC.String(key)]
	if !ok {
		panic(failure("the value has no key %q", key))
	}
	return item
}

// Put adds a key that the map must not have yet.
func Put[T any](entries map[string]T, key string, item T) {
	if _, ok := entries[key]; ok {
		panic(failure("two items have the key %q", key))
	}
	entries[key] = item
}

// At follows keys and indexes into a value of any type. It fails where there is nothing.
func At(value any, steps ...any) any {
	for _, step := range steps {
		if _, ok := asList(value); ok {
			value = Sequence(value)[Convert[int](step)]
		} else {
			value = Get(Map(value), Convert[string](step))
		}
	}
	return value
}
