package tf

import (
	"maps"
	"reflect"
	"slices"

	"github.com/zclconf/go-cty/cty/function/stdlib"
	"golang.org/x/text/unicode/norm"
)

// Length counts the elements of a collection, or the characters of a string as a reader sees them.
func Length(value any) int {
	if text, ok := plain(value).(string); ok {
		return call[int](stdlib.StrlenFunc, text)
	}
	if items, ok := asList(value); ok {
		return len(items)
	}
	return len(Map(value))
}

// AllTrue reports whether every element is true.
func AllTrue(list any) bool {
	return !slices.ContainsFunc(Convert[[]*bool](List(list)), func(item *bool) bool { return !ValueOr(item, false) })
}

// AnyTrue reports whether any element is true.
func AnyTrue(list any) bool {
	return slices.ContainsFunc(Convert[[]*bool](List(list)), func(item *bool) bool { return ValueOr(item, false) })
}

// ChunkList splits a list into lists of a size. Size 0 keeps it in one piece.
func ChunkList[T any](list []T, size int) [][]T {
	if size < 0 {
		panic(failure("the size must not be negative"))
	}
	return slices.AppendSeq([][]T{}, slices.Chunk(unified(list), If(size == 0, len(list)+1, size)))
}

// Coalesce gives the first value that is neither null nor an empty string.
func Coalesce[T any](candidates ...any) T {
	for _, candidate := range unify(candidates) {
		if candidate != nil && candidate != "" {
			return As[T](candidate)
		}
	}
	panic(failure("every argument of coalesce is null or empty"))
}

// CoalesceList gives the first list that is not empty.
func CoalesceList[T any](lists ...[]T) []T {
	for _, list := range lists {
		if len(list) > 0 {
			return list
		}
	}
	panic(failure("every argument of coalescelist is empty"))
}

// Compact gives a list of strings without its nulls and empty strings.
func Compact(list any) []string {
	return slices.DeleteFunc(Concat(Arg[[]string](List(list))), func(item string) bool { return item == "" })
}

// Concat joins lists.
func Concat[T any](lists ...[]T) []T {
	joined := []T{}
	for _, list := range lists {
		joined = append(joined, list...)
	}
	return joined
}

// find gives the position of the first element that equals the value, or -1.
func find[T any](list []T, value any) int {
	return slices.IndexFunc(list, func(item T) bool { return Equal(item, value) })
}

// Contains reports whether a list has an element equal to the value.
func Contains(list, value any) bool {
	return find(List(list), NotNull(value)) >= 0
}

// Distinct gives a list without its repeated elements.
func Distinct[T any](list []T) []T {
	result := []T{}
	for _, item := range unified(list) {
		if find(result, item) < 0 {
			result = append(result, item)
		}
	}
	return result
}

// Element gives the element at a position, which wraps around at both ends.
func Element[T any](list []T, position int) T {
	if len(list) == 0 {
		panic(failure("the list is empty"))
	}
	return list[(position%len(list)+len(list))%len(list)]
}

// Flatten replaces each list within a list by its elements, at any depth.
func Flatten[T any](list any) []T {
	flat := []T{}
	for _, item := range List(list) {
		if _, nested := asList(item); nested {
			flat = append(flat, Flatten[T](item)...)
		} else {
			flat = append(flat, As[T](item))
		}
	}
	return flat
}

// Index gives the position of the first element equal to the value. It fails if there is none.
func Index(list, value any) int {
	position := find(Sequence(list), NotNull(value))
	if position < 0 {
		panic(failure("the value is not in the list"))
	}
	return position
}

// Instances gives what for_each makes of a value: a map as it is, or each string of a set under itself.
func Instances[T any](collection any) map[string]T {
	items, ok := asList(collection)
	if !ok {
		return As[map[string]T](Map(collection))
	}
	instances := map[string]T{}
	for _, item := range items {
		key, ok := plain(item).(string)
		if !ok {
			panic(failure("for_each needs a map, or a set of strings without nulls"))
		}
		instances[key] = As[T](key)
	}
	return instances
}

// Keys gives the keys of a map or an object, in order.
func Keys(collection any) []string {
	return Concat(slices.Sorted(maps.Keys(Map(collection))))
}

// Lookup gives the value of a key, even if that is null, or the fallback if the map has no such key.
func Lookup[T any](collection any, key string, fallback T) T {
	if item, ok := Map(collection)[norm.NFC.String(key)]; ok {
		return As[T](item)
	}
	return fallback
}

// MatchKeys gives the items whose label, at the same position in the second list, is among the wanted ones.
func MatchKeys[T any](items []T, labels, wanted []any) []T {
	if len(items) != len(labels) {
		panic(failure("the values and the keys must have the same length"))
	}
	lists, matches := unifyTogether(labels, wanted), []T{}
	for i, item := range unified(items) {
		if find(lists[1], lists[0][i]) >= 0 {
			matches = append(matches, item)
		}
	}
	return matches
}

// Merge joins maps, skipping null ones. The last value of a key wins.
func Merge[T any](parts ...map[string]T) map[string]T {
	merged := map[string]T{}
	for _, part := range parts {
		maps.Copy(merged, part)
	}
	return merged
}

// NonEmpty gives null for an empty list, and any other list as it is.
func NonEmpty[T any](list []T) []T {
	return If(len(list) == 0, nil, list)
}

// One gives the only element of a list, or null if it is empty.
func One[T any](list any) T {
	items := List(list)
	if len(items) > 1 {
		panic(failure("the list has more than one element"))
	}
	return As[T](append(slices.Clip(items), nil)[0])
}

// Reverse gives a list in the opposite order.
func Reverse[T any](list []T) []T {
	reversed := Concat(list)
	slices.Reverse(reversed)
	return reversed
}

// Slice gives the elements from start up to, but not including, end. Both must lie within the list.
func Slice[T any](list []T, start, end int) []T {
	if start < 0 || end < start || end > len(list) {
		panic(failure("the slice is outside the list"))
	}
	return Concat(list[start:end])
}

// Sort gives a list of strings in the order of their bytes.
func Sort(list []string) []string {
	return Concat(slices.Sorted(slices.Values(list)))
}

// Splat gives what [*] visits: nothing for null, the elements of a list, or else the value alone.
func Splat[T any](value any) []T {
	if items, ok := asList(value); ok || IsNull(value) {
		return each(items, As[T])
	}
	return []T{As[T](value)}
}

// Blocks gives the list that Terraform has for an SDK's one nested struct, which is zero where there is no block.
func Blocks[T any](block T) []T {
	return If(reflect.ValueOf(block).IsZero(), []T{}, []T{block})
}

// ToList gives a tuple or a set as a list, whose elements have one type. Null stays null.
func ToList[T any](collection any) []T {
	return unified(As[[]T](collection))
}

// ToMap gives an object as a map, whose values have one type. Null stays null.
func ToMap[T any](collection any) map[string]T {
	entries := As[map[string]T](collection)
	if entries == nil {
		return nil
	}
	return ZipMap(Keys(entries), unified(Values(entries)))
}

// ToSet gives a list as a set: in order, without repeats. Null stays null.
func ToSet[T any](collection any) Set[T] {
	if IsNull(collection) {
		return nil
	}
	return setOf(ToList[T](collection))
}

// Transpose swaps the keys and the values of a map of lists of strings.
func Transpose(lists map[string][]string) map[string][]string {
	result := map[string][]string{}
	for key, list := range Sorted(lists) {
		for _, item := range NotNull(list) {
			result[item] = append(result[item], key)
		}
	}
	return result
}

// Values gives the values of a map, in the order of their keys.
func Values[T any](entries map[string]T) []T {
	return each(slices.Sorted(maps.Keys(entries)), func(key string) T { return entries[key] })
}

// ZipMap makes a map of a list of keys and a list of values. The last value of a key wins.
func ZipMap[T any](keys []string, items []T) map[string]T {
	if len(keys) != len(items) {
		panic(failure("the keys and the values must have the same length"))
	}
	entries := make(map[string]T, len(keys))
	for i, key := range keys {
		entries[key] = items[i]
	}
	return entries
}
