import unicodedata
from collections.abc import Mapping
from typing import Any, NoReturn, TypeVar

T = TypeVar("T")


class Set(list[Any]):
    """A Terraform set: its elements in Terraform's order, without repeats."""


class Uniform(list[Any]):
    """A Terraform list, whose elements have one type, as those of a tuple need not."""


class GapError(Exception):
    """What has no counterpart here. Unlike other errors, `try_` and `can` let it through."""


def fail(message: str) -> NoReturn:
    """Raises, in a place where only an expression can stand."""
    raise ValueError(message)


def gap(message: str) -> Any:
    """Stops the program at something that has to be written by hand."""
    raise GapError(message)


def invalid(message: str) -> Any:
    """Stands for an expression that fails whenever it is evaluated."""
    fail(message)


def not_null(value: T | None) -> T:
    """The value itself, which must not be null."""
    return fail("the value must not be null") if value is None else value


def nfc(text: str) -> str:
    """A string in the composed form in which Terraform holds it."""
    return unicodedata.normalize("NFC", text)


def is_number(value: object) -> bool:
    """Whether a value is a number, which a bool is not."""
    return isinstance(value, int | float) and not isinstance(value, bool)


def is_primitive(value: object) -> bool:
    """Whether a value is a string, a number or a bool."""
    return isinstance(value, str | int | float)


def is_map(value: object) -> bool:
    """Whether a value is a plain dict, which an object of an SDK is not."""
    return type(value) is dict


def as_list(value: object) -> list[Any]:
    """The value itself, which must be a list, a tuple or a set."""
    return value if isinstance(value, list) else fail("a list is required")


def as_sequence(value: object) -> list[Any]:
    """The value itself, which must be a list or a tuple."""
    return fail("a list is required, not a set") if isinstance(value, Set) else as_list(value)


def as_map(value: object) -> Mapping[str, Any]:
    """The value itself, which must be a map or an object."""
    return value if isinstance(value, dict) else fail("a map is required")


def whole(value: float) -> int:
    """The number itself, which must be whole."""
    return int(value) if value % 1 == 0 else fail("a whole number is required")


def keys(mapping: object) -> list[str]:
    """The keys of a map, in order."""
    return sorted(as_map(mapping))


def values(mapping: object) -> list[Any]:
    """The values of a map, in the order of their keys."""
    return [as_map(mapping)[key] for key in keys(mapping)]


def equals(a: Any, b: Any) -> bool:
    """Terraform's `==`: deep, and without conversion, so that 1 is not true."""
    if isinstance(a, list) and isinstance(b, list):
        alike = isinstance(a, Set) == isinstance(b, Set) and len(a) == len(b)
        return alike and all(map(equals, a, b))
    if isinstance(a, dict) and isinstance(b, dict):
        return equals(keys(a), keys(b)) and equals(values(a), values(b))
    if isinstance(a, str) and isinstance(b, str):
        return nfc(a) == nfc(b)
    return isinstance(a, bool) == isinstance(b, bool) and a == b
