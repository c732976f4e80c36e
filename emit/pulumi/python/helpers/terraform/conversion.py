import dataclasses
import json
from collections.abc import Callable, Mapping
from typing import Any

import pulumi

from .outputs import output, outputs_in
from .primitives import tobool, tonumber, tostring
from .sets import make_set, tomap, unify
from .values import Uniform, as_list, as_map, as_sequence, fail, keys, nfc


@dataclasses.dataclass(frozen=True)
class Type:
    """One of Terraform's type constraints, for `convert`."""

    # Converts a value that is not null, given the path that leads to it.
    convert: Callable[[Any, str], Any]
    # Where `any` occurs within a collection's type, its elements are unified.
    has_any: bool = False
    is_set: bool = False
    is_optional: bool = False
    fallback: object = None


STRING = Type(lambda value, _: tostring(value))

NUMBER = Type(lambda value, _: tonumber(value))

BOOL = Type(lambda value, _: tobool(value))

ANY = Type(lambda value, _: nfc(value) if isinstance(value, str) else value, has_any=True)


def optional(constraint: Type, fallback: object = None) -> Type:
    """An attribute that may be left out. The fallback also replaces null."""
    return dataclasses.replace(constraint, is_optional=True, fallback=fallback)


def list_of(member: Type) -> Type:
    """A list."""

    def each(value: object, path: str) -> list[Any]:
        items = [convert(item, member, f"{path}[{i}]") for i, item in enumerate(as_list(value))]
        return Uniform(unify(items) if member.has_any else items)

    return Type(each, member.has_any)


def set_of(member: Type) -> Type:
    """A set."""
    each = list_of(member).convert
    return Type(lambda value, path: make_set(each(value, path)), member.has_any, is_set=True)


def map_of(member: Type) -> Type:
    """A map."""

    def each(value: Any, path: str) -> dict[str, Any]:
        items = {nfc(k): convert(value[k], member, f"{path}[{json.dumps(k)}]") for k in keys(value)}
        return tomap(items) if member.has_any else items

    return Type(each, member.has_any)


def tuple_of(*members: Type) -> Type:
    """A tuple."""

    def each(value: Any, path: str) -> list[Any]:
        if len(as_sequence(value)) != len(members):
            fail(f"a tuple of {len(members)} elements is required")
        return [convert(value[i], member, f"{path}[{i}]") for i, member in enumerate(members)]

    return Type(each, any(member.has_any for member in members))


def object_of(attributes: Mapping[str, Type]) -> Type:
    """An object. Attributes that it does not declare are dropped."""

    def each(value: object, path: str) -> dict[str, Any]:
        given = as_map(value)
        for name, member in attributes.items():
            if name not in given and not member.is_optional:
                fail(f'the attribute "{name}" is required')
        return {k: convert(given.get(k), member, f"{path}.{k}") for k, member in attributes.items()}

    return Type(each, any(member.has_any for member in attributes.values()))


def convert(value: object, constraint: Type, path: str = "") -> Any:
    """Converts a value as Terraform converts a variable. An output is converted once known."""
    if isinstance(value, pulumi.Output) or (constraint.is_set and outputs_in(value)):
        return output(value).apply(lambda resolved: convert(resolved, constraint, path))
    given = constraint.fallback if value is None else value
    try:
        return None if given is None else constraint.convert(given, path)
    except ValueError as error:
        if str(error).startswith("invalid value"):
            raise
        raise ValueError(f"invalid value{path and ' at ' + path}: {error}") from None
