package tf

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// unify converts values to the one type that they can all have. Nulls, outputs and resources stay as they are.
func unify(items []any) []any {
	items = each(items, plain)
	kinds := map[reflect.Kind]bool{}
	var rows [][]any
	var shapes []any
	for _, item := range items {
		switch item := item.(type) {
		case []any, Set[any]:
			rows, shapes = append(rows, List(item)), append(shapes, len(List(item)))
		case map[string]any:
			rows, shapes = append(rows, Values(item)), append(shapes, Keys(item))
		case string, float64, bool:
		default:
			continue
		}
		kinds[reflect.TypeOf(item).Kind()] = true
	}
	if len(kinds) > 1 && (len(rows) > 0 || !kinds[reflect.String]) {
		panic(failure("all elements must have the same type"))
	}
	rows = unifyRows(rows, shapes)
	return each(items, func(item any) any {
		switch item := item.(type) {
		case float64, bool:
			if kinds[reflect.String] {
				return ToString(item)
			}
		case []any:
			return shift(&rows)
		case Set[any]:
			return setOf(shift(&rows))
		case map[string]any:
			return ZipMap(Keys(item), shift(&rows))
		}
		return item
	})
}

// shift takes the first item off a queue.
func shift[T any](queue *[]T) T {
	first := (*queue)[0]
	*queue = (*queue)[1:]
	return first
}

// unifyRows unifies the contents of collections: place by place if they have one shape, and otherwise all together.
func unifyRows(rows [][]any, shapes []any) [][]any {
	if len(rows) == 0 || slices.ContainsFunc(shapes, func(shape any) bool { return !Equal(shape, shapes[0]) }) {
		return unifyTogether(rows...)
	}
	result := each(rows, slices.Clone)
	for column := range rows[0] {
		for i, item := range unify(each(rows, func(row []any) any { return row[column] })) {
			result[i][column] = item
		}
	}
	return result
}

// unified is unify for a list of any type.
func unified[T any](items []T) []T {
	if len(items) == 0 || !holdsAny(reflect.TypeFor[T]()) {
		return items
	}
	return As[[]T](unify(boxed(items)))
}

// unifyTogether converts the elements of all the lists to one type.
func unifyTogether[T any](lists ...[]T) [][]T {
	all := unified(Concat(lists...))
	return each(lists, func(list []T) []T {
		part := all[:len(list):len(list)]
		all = all[len(list):]
		return part
	})
}

// setOf puts values of one type in order, without repeats.
func setOf[T any](items []T) Set[T] {
	sorted := Concat(items)
	slices.SortStableFunc(sorted, func(a, b T) int { return compareElements(plain(a), plain(b)) })
	return slices.CompactFunc(sorted, func(a, b T) bool { return Equal(a, b) })
}

func compareElements(a, b any) int {
	if a == nil || b == nil {
		return If(a == nil, 1, 0) - If(b == nil, 1, 0)
	}
	switch a := a.(type) {
	case string:
		return cmp.Compare(a, ToString(b))
	case float64:
		return cmp.Compare(a, Convert[float64](b))
	}
	return cmp.Compare(sortKey(a), sortKey(b))
}

// sortKey is the text by which Terraform orders the lists and objects in a set.
func sortKey(value any) string {
	var parts strings.Builder
	switch value := plain(value).(type) {
	case nil:
		return "~"
	case string:
		return strconv.Quote(value)
	case float64:
		return strconv.FormatFloat(value, 'g', 10, 64)
	case bool:
		return If(value, "T", "F")
	case []any, Set[any]:
		for _, item := range List(value) {
			parts.WriteString(sortKey(item) + ";")
		}
		return "[" + parts.String() + "]"
	case map[string]any:
		for key, item := range Sorted(value) {
			fmt.Fprintf(&parts, "%q:%s;", key, sortKey(item))
		}
		return "{" + parts.String() + "}"
	}
	return "?"
}

// SetUnion gives the elements that are in any of the sets.
func SetUnion[T any](sets ...[]T) Set[T] {
	return setOf(unified(Concat(sets[0], Concat(sets[1:]...))))
}

// SetIntersection gives the elements that are in all of the sets.
func SetIntersection[T any](sets ...[]T) Set[T] {
	lists := unifyTogether(sets...)
	return slices.DeleteFunc(setOf(lists[0]), func(item T) bool {
		return slices.ContainsFunc(lists[1:], func(list []T) bool { return find(list, item) < 0 })
	})
}

// SetSubtract gives the elements of the first set that are not in the second.
func SetSubtract[T any](first, second []T) Set[T] {
	lists := unifyTogether(first, second)
	return slices.DeleteFunc(setOf(lists[0]), func(item T) bool { return find(lists[1], item) >= 0 })
}

// SetProduct gives every way to take one element from each collection. It is a set if any of them is one.
func SetProduct[T any](collections ...any) T {
	if len(collections) < 2 {
		panic(failure("setproduct needs at least two collections"))
	}
	product, ordered := [][]any{{}}, false
	for _, collection := range collections {
		_, isSet := plain(collection).(set)
		factor, longer := unify(List(collection)), [][]any{}
		for _, row := range product {
			for _, item := range factor {
				longer = append(longer, append(slices.Clip(row), item))
			}
		}
		product, ordered = longer, ordered || isSet
	}
	if ordered && len(outputsIn(product)) == 0 {
		return As[T](setOf(product))
	}
	return As[T](product)
}
