import re
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import Any

from .encoding import jsonencode
from .numbers import exact
from .primitives import tobool, tonumber, tostring
from .strings import graphemes
from .values import fail, is_number, nfc, not_null, whole


@dataclass
class FormatVerb:
    """One `%` sequence of a format string."""

    flags: str
    width: int
    precision: int | None
    letter: str


def round_to_places(value: float, places: int) -> int:
    """A number's magnitude, rounded to some decimal places, in units of the last place."""
    # Terraform holds 512 binary digits, so a tie in decimal goes the way that those were rounded.
    magnitude = exact(abs(value))
    scale = Fraction(2) ** (512 + 1100 - int(magnitude * 2**1100).bit_length())
    return round(round(magnitude * scale) / scale * Fraction(10) ** places)


def format_float(value: float, letter: str, precision: int | None) -> str:
    """A number's magnitude for `%e`, `%f` or `%g`, which by default has all its digits."""
    places = 6 if precision is None else precision
    if letter == "f":
        return f"{Decimal(f'{round_to_places(value, places)}e{-places}'):f}"
    written = Decimal(repr(value))
    shortest = len("".join(map(str, written.as_tuple().digits)).rstrip("0"))
    count = places + 1 if letter == "e" else max(shortest if precision is None else precision, 1)
    exponent = written.adjusted() if value else 0
    rounded = str(round_to_places(value, count - exponent - 1)).zfill(count)
    digits, exponent = rounded[:count], exponent + len(rounded) - count
    if letter == "g":
        digits = digits.rstrip("0") or "0"
        if -4 <= exponent < (6 if precision is None else count):
            return f"{Decimal(f'{digits}e{exponent + 1 - len(digits)}'):f}"
    return f"{digits[0]}.{digits[1:]}".rstrip(".") + f"e{exponent:+03}"


def format_number(value: float, verb: FormatVerb) -> str:
    """A number for one of the numeric verbs, with its sign and padding."""
    flags, is_integer = verb.flags, verb.letter in "bodxX"
    sign = "-" if value < 0 else "+" if "+" in flags else " " if " " in flags else ""
    if not is_integer:
        digits = format_float(value, verb.letter.lower(), verb.precision)
    elif value == 0 and verb.precision == 0:
        return ""
    else:
        digits = f"{int(exact(abs(whole(value)))):{verb.letter}}".zfill(verb.precision or 0)
        if "#" in flags:
            sign += {"b": "0b", "o": "0", "d": "", "x": "0x", "X": "0X"}[verb.letter]
    digits = digits.upper() if verb.letter.isupper() else digits
    if "0" in flags and (not is_integer or (verb.precision is None and "-" not in flags)):
        return sign + digits.zfill(verb.width - len(sign))
    return (sign + digits).ljust(verb.width) if "-" in flags else (sign + digits).rjust(verb.width)


def format_value(value: Any, verb: FormatVerb) -> str:
    """One value as a verb writes it."""
    if verb.letter in "bdoxXeEfgG":
        return format_number(not_null(tonumber(value)), verb)
    if verb.letter == "t":
        return tostring(not_null(tobool(value)))
    if verb.letter in "sq":
        text = "".join(graphemes(not_null(tostring(value)))[: verb.precision or None])
        text = jsonencode(text) if verb.letter == "q" else text
    elif verb.letter != "v":
        fail("the format has an unsupported verb")
    elif is_number(value) and "#" not in verb.flags:
        text = ("-" if value < 0 else "") + format_float(value, "g", None)
    else:
        text = value if isinstance(value, str) and "#" not in verb.flags else jsonencode(value)
    padding = ("0" if "0" in verb.flags else " ") * (verb.width - len(graphemes(text)))
    return text + padding if "-" in verb.flags else padding + text


def format(template: str, *args: object) -> str:
    """Terraform's `format`, which is much like Go's `Sprintf`."""
    used = [0]

    def fill(found: re.Match[str]) -> str:
        if found[0] == "%%":
            return "%"
        flags, width, precision, chosen, letter = found.groups()
        used.append(int(chosen) if chosen else used[-1] + 1)
        if not letter or used[-1] > len(args):
            fail("the format has a % without a verb or without an argument")
        places = None if precision is None else int(precision or 0)
        return format_value(args[used[-1] - 1], FormatVerb(flags, int(width or 0), places, letter))

    verbs = r"(?a)%%|%([0#+ -]*)([1-9]\d*)?(?:\.(\d*))?(?:\[([1-9]\d*)\])?([a-zA-Z])?"
    text = re.sub(verbs, fill, template)
    return fail("the format has too many arguments") if max(used) < len(args) else nfc(text)


def formatlist(template: str, *args: object) -> list[str]:
    """Formats once for each element of the lists among the arguments, repeating the others."""
    lengths = {len(arg) for arg in args if isinstance(arg, list)} or {1}
    if len(lengths) > 1:
        fail("the lists must have the same length")
    return [
        format(template, *(arg[i] if isinstance(arg, list) else arg for arg in args))
        for i in range(lengths.pop())
    ]
