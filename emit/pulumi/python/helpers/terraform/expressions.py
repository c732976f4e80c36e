from collections.abc import Callable, Iterable
from typing import Any

from .primitives import tonumber, tostring
from .values import Set, as_map, as_sequence, fail, keys, not_null, values, whole

# Stands for an argument that was left out, where null is a value like any other.
MISSING: Any = object()

# What an expression raises where Terraform's would fail.
FAILURES = (ArithmeticError, AttributeError, LookupError, TypeError, ValueError)


def at(collection: Any, *path: object) -> Any:
    """The element that some keys and indexes lead to. Fails if there is none, as for index -1."""
    for key in path:
        if isinstance(collection, list):
            step = whole(not_null(tonumber(key)))
            is_there = 0 <= step < len(as_sequence(collection))
        else:
            step = not_null(tostring(key))
            is_there = isinstance(collection, dict) and step in collection
        collection = collection[step] if is_there else fail(f"the value has no element {step!r}")
    return collection


def entries(collection: object) -> list[tuple[Any, Any]]:
    """What `for key, value in` visits. The key of a set's element is the element itself."""
    if isinstance(collection, Set):
        return [(item, item) for item in collection]
    if isinstance(collection, list):
        return list(enumerate(collection))
    return [(key, as_map(collection)[key]) for key in keys(collection)]


def elements(collection: object) -> list[Any]:
    """What `for value in` visits: the values of a list, or of a map in the order of its keys."""
    return list(collection) if isinstance(collection, list) else values(collection)


def indexes(count: float) -> range:
    """The indexes of a `count`, which must be whole and not negative."""
    return range(whole(count)) if count >= 0 else fail("a count must not be negative")


def grouped(pairs: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    """A map from each key to all the values that are paired with it."""
    groups: dict[str, list[Any]] = {}
    for key, value in pairs:
        groups.setdefault(not_null(tostring(key)), []).append(value)
    return groups


def unique_keys(pairs: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    """A map of key and value pairs. Unlike `dict`, it fails if a key comes twice."""
    groups = grouped(pairs)
    if any(len(group) > 1 for group in groups.values()):
        fail("two items have the same key")
    return {key: group[0] for key, group in groups.items()}


def instances(collection: object) -> dict[str, Any]:
    """The instances of a `for_each`: a map as it is, or each string of a set under itself."""
    if isinstance(collection, dict):
        return collection
    if not isinstance(collection, list) or not all(isinstance(key, str) for key in collection):
        fail("for_each needs a map, or a set of strings without nulls")
    return {key: key for key in collection}


def to_list(value: object) -> list[Any]:
    """What a splat visits: nothing for null, a list's elements, or else the value alone."""
    if value is None:
        return []
    return list(value) if isinstance(value, list) else [value]


def default(value: object, fallback: object) -> Any:
    """The value unless it is null. Unlike `or`, it keeps false, 0 and what is empty."""
    return fallback if value is None else value


def or_else(value: object, fallback: Callable[[], object]) -> Any:
    """Like `default`, but the fallback is computed only if it is needed."""
    return fallback() if value is None else value


def try_(*alternatives: Callable[[], object], otherwise: object = MISSING) -> Any:
    """Terraform's `try`: the result of the first function that succeeds, even if that is null."""
    problems: list[str] = []
    for alternative in alternatives:
        try:
            return alternative()
        except FAILURES as error:
            problems.append(str(error))
    if otherwise is MISSING:
        fail("no alternative succeeded: " + "; ".join(problems))
    return otherwise


def can(expression: Callable[[], object]) -> bool:
    """Whether a function returns without failing."""
    failed = object()
    return try_(expression, otherwise=failed) is not failed


def non_empty(items: Any) -> Any:
    """A list, or null where it is empty."""
    return items or None


def dig(collection: object, *path: object, otherwise: object = None) -> Any:
    """The element that some keys and indexes lead to, if they lead anywhere."""
    return try_(lambda: at(collection, *path), otherwise=otherwise)
