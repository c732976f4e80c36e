from typing import Any

from .expressions import MISSING, at, grouped, try_
from .primitives import strings_of, tobool, tostring
from .sets import has_equal, unify, unify_together
from .strings import graphemes
from .values import Uniform, as_list, as_map, as_sequence, equals, fail, keys, nfc, not_null, whole


def length(value: object) -> int:
    """The number of elements in a collection, or of characters as a reader sees them."""
    if isinstance(value, str):
        return len(graphemes(value))
    return len(value if isinstance(value, list) else as_map(value))


def alltrue(items: object) -> bool:
    """Whether every element is true."""
    converted = [tobool(item) for item in as_list(items)]
    return all(converted)


def anytrue(items: object) -> bool:
    """Whether any element is true."""
    return True in [tobool(item) for item in as_list(items)]


def chunklist(items: object, size: float) -> list[Any]:
    """Splits a list into lists of a size. Size 0 keeps it in one piece."""
    if size < 0:
        fail("the size must not be negative")
    unified = unify(as_list(items))
    step = whole(size) or len(unified) or 1
    return [unified[start : start + step] for start in range(0, len(unified), step)]


def coalesce(*candidates: object) -> Any:
    """The first value that is neither null nor an empty string."""
    for candidate in unify(candidates):
        if candidate is not None and candidate != "":
            return candidate
    fail("every argument of coalesce is null or empty")


def coalescelist(*lists: object) -> list[Any]:
    """The first list that is not empty."""
    filled = [items for items in lists if items is not None and as_sequence(items)]
    return as_list(filled[0]) if filled else fail("every argument of coalescelist is empty")


def compact(items: object) -> list[str]:
    """A list of strings without its nulls and empty strings."""
    return [text for text in map(tostring, as_list(items)) if text]


def concat(*lists: object) -> list[Any]:
    """Joins lists. As in Terraform, the elements take one type only if no argument is a tuple."""
    if not lists:
        fail("concat needs at least one list")
    joined = [item for items in lists for item in as_sequence(items)]
    if all(isinstance(items, Uniform) for items in lists):
        return try_(lambda: Uniform(unify(joined)), otherwise=joined)
    return joined


def contains(items: object, value: object) -> bool:
    """Whether a list has an element equal to the value."""
    return has_equal(as_list(items), not_null(value))


def distinct(items: object) -> list[Any]:
    """A list without its repeated elements."""
    result: list[Any] = []
    for item in unify(as_list(items)):
        if not has_equal(result, item):
            result.append(item)
    return result


def element(items: object, position: float) -> Any:
    """The element at a position, which wraps around at both ends."""
    sequence = as_sequence(items)
    return sequence[whole(position) % len(sequence)] if sequence else fail("the list is empty")


def flatten(items: object) -> list[Any]:
    """Replaces each list within a list by its elements, at any depth."""
    parts = (flatten(item) if isinstance(item, list) else [item] for item in as_list(items))
    return [item for part in parts for item in part]


def index(items: object, value: object) -> int:
    """The position of the first element equal to the value. Fails if there is none."""
    for position, item in enumerate(as_sequence(items)):
        if equals(item, not_null(value)):
            return position
    fail("the value is not in the list")


def lookup(mapping: object, key: str, fallback: object = MISSING) -> Any:
    """The value of a key, even if that is null, or the fallback if the map has no such key."""
    return at(mapping, key) if nfc(key) in as_map(mapping) or fallback is MISSING else fallback


def matchkeys(items: object, labels: object, wanted: object) -> list[Any]:
    """The items whose label, at the same position in the second list, is a wanted one."""
    own, chosen = unify_together([labels, wanted])
    pairs = zip(unify(as_list(items)), own, strict=True)
    return [item for item, label in pairs if has_equal(chosen, label)]


def merge(*maps: object) -> dict[str, Any]:
    """Joins maps, skipping null ones. The last value of a key wins."""
    given = [as_map(mapping) for mapping in maps if mapping is not None]
    return {key: value for mapping in given for key, value in mapping.items()}


def one(items: object) -> Any:
    """The only element of a list, or null if it is empty."""
    if len(as_list(items)) > 1:
        fail("the list has more than one element")
    return next(iter(as_list(items)), None)


def reverse(items: object) -> list[Any]:
    """A list in the opposite order."""
    return as_list(items)[::-1]


def slice(items: object, start: float, end: float) -> list[Any]:
    """The elements from `start` up to, but not including, `end`. Both must lie within the list."""
    if not 0 <= start <= end <= len(as_sequence(items)):
        fail("the slice is outside the list")
    return as_list(items)[whole(start) : whole(end)]


def sort(items: object) -> list[str]:
    """A list of strings in the order of their code points."""
    return sorted(strings_of(items))


def transpose(mapping: object) -> dict[str, Any]:
    """Swaps the keys and the values of a map of lists of strings."""
    return grouped((item, key) for key in keys(mapping) for item in strings_of(at(mapping, key)))


def zipmap(names: object, items: object) -> dict[str, Any]:
    """A map from a list of keys and a list of values. The last value of a key wins."""
    return dict(zip(strings_of(names), as_sequence(items), strict=True))
