import math
import re
from decimal import Decimal
from typing import Any, overload

from .values import as_list, fail, is_number, nfc, not_null


def tidy_number(value: float) -> Any:
    """A number as an int if it is whole. NaN fails, as Terraform has none."""
    if isinstance(value, int) or math.isinf(value):
        return value
    if math.isnan(value):
        fail("the result is not a number")
    return int(Decimal(repr(value))) if value.is_integer() else value


@overload
def tostring(value: str | float) -> str: ...
@overload
def tostring(value: object) -> Any: ...
def tostring(value: Any) -> str | None:
    """Converts a primitive to a string: "true", not "True", and "2", not "2.0"."""
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, float) and math.isinf(value):
        return "-Inf" if value < 0 else "+Inf"
    if is_number(value):
        return f"{Decimal(repr(tidy_number(value))):f}"
    if isinstance(value, str):
        return nfc(value)
    return None if value is None else fail("a string is required")


def tonumber(value: object) -> Any:
    """Converts a decimal string to a number."""
    if value is None or is_number(value):
        return value
    text = value if isinstance(value, str) else ""
    if re.fullmatch(r"[+-]?[0-9]+", text):
        return int(text)
    if re.fullmatch(r"[+-]?[Ii]nf", text):
        return float(text)
    found = re.fullmatch(r"([+-]?(?:[0-9]+\.?[0-9]*|\.[0-9]+))(?:([eEpP])([+-]?[0-9]+))?", text)
    if not found:
        fail("a number is required")
    is_binary = found[2] in ("p", "P")
    return tidy_number(math.ldexp(float(found[1]), int(found[3])) if is_binary else float(text))


def tobool(value: object) -> Any:
    """Converts "true", "false", "1" or "0" to a bool."""
    if value is None or isinstance(value, bool):
        return value
    if value not in ("true", "false", "1", "0"):
        fail("a bool is required")
    return value in ("true", "1")


def strings_of(items: object) -> list[str]:
    """The elements of a list as strings. None may be null."""
    return [not_null(tostring(item)) for item in as_list(items)]
