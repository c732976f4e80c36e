import math
from fractions import Fraction
from typing import Any

from .primitives import tidy_number, tonumber
from .values import as_list, fail, not_null, whole


def exact(value: float) -> Fraction:
    """The decimal that a number is written as, so that 0.1 + 0.2 can be 0.3."""
    return Fraction(repr(value))


def inexact(value: Fraction) -> Any:
    """The number nearest to a fraction."""
    return value.numerator if value.denominator == 1 else float(value)


def divide(dividend: float, divisor: float) -> float:
    """Terraform's `/`. Dividing by zero gives infinity, but 0 / 0 fails."""
    if divisor == 0 or math.isinf(dividend) or math.isinf(divisor):
        return tidy_number(dividend / divisor if divisor else dividend * math.inf)
    return inexact(exact(dividend) / exact(divisor))


def modulo(dividend: float, divisor: float) -> Any:
    """Terraform's `%`. The result has the dividend's sign, and a divisor of 0 changes nothing."""
    if divisor == 0:
        return dividend
    rest = exact(abs(dividend)) % exact(abs(divisor))
    return inexact(-rest if dividend < 0 else rest)


def natural_log(value: float) -> float:
    """The natural logarithm by Go's series, whose last digit `math.log` may not share."""
    if not 0 < value < math.inf:
        return math.log(value) if value else -math.inf
    fraction, k = math.frexp(value)
    f, k = (fraction * 2 - 1, k - 1) if fraction < math.sqrt(2) / 2 else (fraction - 1, k)
    s = f / (2 + f)
    s2, half_square = s * s, 0.5 * f * f
    s4 = s2 * s2
    odd = 0.2857142874366239 + s4 * (0.1818357216161805 + s4 * 0.14798198605116586)
    even = 0.3999999999940942 + s4 * (0.22222198432149784 + s4 * 0.15313837699209373)
    series = s2 * (0.6666666666666735 + s4 * odd) + s4 * even
    small = s * (half_square + series) + k * 1.9082149292705877e-10
    return k * 0.6931471803691238 - (half_square - small - f)


def log(value: float, base: float) -> float:
    """The logarithm of a number in a base."""
    top, bottom = natural_log(value), natural_log(base)
    return tidy_number(top / bottom if bottom else top * math.inf)


def pow(value: float, power: float) -> Any:
    """A number raised to a power."""
    if power % 1 != 0:
        return tidy_number(math.pow(value, power))
    # Repeated squaring rounds as Terraform does, which `**` does not.
    result, square = 1.0, float(value)
    for bit in reversed(f"{abs(int(power)):b}"):
        result, square = result * square if bit == "1" else result, square * square
    return tidy_number(result if power >= 0 else 1 / result if result else math.inf)


def signum(value: float) -> int:
    """The sign of a whole number: -1, 0 or 1."""
    return (whole(value) > 0) - (value < 0)


def numbers_of(items: object) -> list[Any]:
    """The elements of a list as numbers. There must be at least one, and none may be null."""
    numbers = [not_null(tonumber(item)) for item in as_list(items)]
    return numbers or fail("at least one number is required")


def ceil(value: float) -> int:
    """The least whole number that is not less than the value."""
    return math.ceil(value)


def floor(value: float) -> int:
    """The greatest whole number that is not more than the value."""
    return math.floor(value)


def max_(*numbers: object) -> Any:
    """The greatest of the numbers."""
    return max(numbers_of(list(numbers)))


def min_(*numbers: object) -> Any:
    """The least of the numbers."""
    return min(numbers_of(list(numbers)))


def sum_(items: object) -> Any:
    """The sum of a list that is not empty."""
    return inexact(sum(map(exact, numbers_of(items)), Fraction()))


def parseint(text: Any, base: float) -> int:
    """Reads a whole number in a base from 2 to 62."""
    if not isinstance(text, str) or not 2 <= base <= 62:
        fail("parseint needs a string and a base from 2 to 62")
    alphabet = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"[: whole(base)]
    digits = text[1:] if text.startswith(("+", "-")) else text
    if not digits or not digits.isascii():
        fail("parseint needs digits")
    result = 0
    for digit in digits.lower() if base <= 36 else digits:
        result = result * len(alphabet) + alphabet.index(digit)
    return -result if text.startswith("-") else result


def range_(*bounds: float) -> list[Any]:
    """Up to 1024 numbers, from `(limit)`, `(start, limit)` or `(start, limit, step)`."""
    start, limit, *steps = map(exact, (0, *bounds) if len(bounds) == 1 else bounds)
    (step,) = steps or [Fraction(-1 if limit < start else 1)]
    if limit > start if step < 0 else limit < start:
        fail("range needs a step that leads from its start to its limit")
    count = 0 if start == limit else math.ceil((limit - start) / step)
    if count > 1024:
        fail("range gives at most 1024 numbers")
    return [inexact(start + step * position) for position in range(count)]
