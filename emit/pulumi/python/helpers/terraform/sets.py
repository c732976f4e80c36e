import itertools
from collections.abc import Iterable, Sequence
from typing import Any

from .primitives import tostring
from .values import (
    Set,
    Uniform,
    as_list,
    as_map,
    equals,
    fail,
    is_map,
    is_number,
    is_primitive,
    keys,
    values,
)


def go_quote(text: str) -> str:
    """A string quoted as Go's `%q` does."""
    short = dict(zip('"\\\a\b\f\n\r\t\v', '"\\abfnrtv', strict=True))

    def escape(character: str) -> str:
        code = ord(character)
        if character in short:
            return "\\" + short[character]
        if character.isprintable():
            return character
        if code < 0x80:
            return f"\\x{code:02x}"
        return f"\\u{code:04x}" if code < 0x10000 else f"\\U{code:08x}"

    return '"' + "".join(map(escape, text)) + '"'


def hash_text(value: Any) -> str:
    """The text by which Terraform orders the lists and objects in a set."""
    if isinstance(value, list):
        return "[" + "".join(hash_text(item) + ";" for item in value) + "]"
    if isinstance(value, dict):
        return "{" + "".join(f"{go_quote(k)}:{hash_text(value[k])};" for k in keys(value)) + "}"
    if isinstance(value, str):
        return go_quote(value)
    return f"{value:.10g}" if is_number(value) else {None: "~", True: "T", False: "F"}[value]


def make_set(items: Iterable[Any]) -> list[Any]:
    """The set of some values of one type: in order with null last, and without repeats."""
    result = Set()
    for item in sorted(items, key=lambda v: (v is None, v if is_primitive(v) else hash_text(v))):
        if not result or not equals(item, result[-1]):
            result.append(item)
    return result


def unify(items: Sequence[Any]) -> list[Any]:
    """Converts values to the one type that all can have. Nulls and outputs stay as they are."""
    kinds = {"number" if is_number(item) else type(item) for item in items if is_primitive(item)}
    lists = [item for item in items if isinstance(item, list)]
    maps = [item for item in items if is_map(item)]
    if sum(map(bool, (kinds, lists, maps))) > 1 or (len(kinds) > 1 and str not in kinds):
        fail("all elements must have the same type")
    if not lists and not maps:
        return [tostring(item) if str in kinds and is_primitive(item) else item for item in items]
    shapes = [len(item) for item in lists] + [keys(item) for item in maps]
    contents = lists + [values(item) for item in maps]
    if all(shape == shapes[0] for shape in shapes):
        columns = [unify(column) for column in zip(*contents, strict=True)]
        rows = iter([[column[i] for column in columns] for i in range(len(contents))])
    else:
        rows = iter(unify_together(contents))

    def rebuild(item: Any) -> Any:
        if is_map(item):
            return dict(zip(keys(item), next(rows), strict=True))
        if isinstance(item, Set):
            return make_set(next(rows))
        return next(rows) if isinstance(item, list) else item

    return [rebuild(item) for item in items]


def unify_together(lists: Sequence[object]) -> list[list[Any]]:
    """Converts the elements of all the lists to one type."""
    unified = iter(unify([item for items in lists for item in as_list(items)]))
    return [[next(unified) for _ in as_list(items)] for items in lists]


def tolist(value: object) -> Any:
    """Converts a tuple or a set to a list, whose elements have one type."""
    return None if value is None else Uniform(unify(as_list(value)))


def toset(value: object) -> Any:
    """Converts a list to a set: in order, without repeats."""
    return None if value is None else make_set(unify(as_list(value)))


def tomap(value: object) -> Any:
    """Converts an object to a map, whose values have one type."""
    if value is None:
        return None
    return dict(zip(keys(as_map(value)), unify(values(value)), strict=True))


def has_equal(items: Iterable[object], wanted: object) -> bool:
    """Like `in`, with Terraform's equality."""
    return any(equals(item, wanted) for item in items)


def setunion(first: object, *others: object) -> list[Any]:
    """The elements that are in any of the sets."""
    return make_set(itertools.chain(*unify_together([first, *others])))


def setintersection(first: object, *others: object) -> list[Any]:
    """The elements that are in all of the sets."""
    candidates, *rest = unify_together([first, *others])
    return make_set(item for item in candidates if all(has_equal(other, item) for other in rest))


def setsubtract(first: object, second: object) -> list[Any]:
    """The elements of the first set that are not in the second."""
    candidates, unwanted = unify_together([first, second])
    return make_set(item for item in candidates if not has_equal(unwanted, item))


def is_data(value: Any) -> bool:
    """Whether a value holds no outputs or resources, and so can be ordered."""
    if isinstance(value, list) or is_map(value):
        return all(map(is_data, value if isinstance(value, list) else value.values()))
    return value is None or is_primitive(value)


def setproduct(*collections: object) -> list[Any]:
    """Every way to take one element from each collection: a set if any of them is one."""
    if len(collections) < 2:
        fail("setproduct needs at least two collections")
    rows = [list(row) for row in itertools.product(*(unify(as_list(c)) for c in collections))]
    is_set = any(isinstance(collection, Set) for collection in collections)
    return make_set(rows) if is_set and is_data(rows) else rows
