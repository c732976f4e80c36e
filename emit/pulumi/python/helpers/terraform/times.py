import re
from datetime import UTC, datetime, timedelta
from fractions import Fraction

from .values import fail, gap


def parse_timestamp(text: str) -> tuple[datetime, int]:
    """An RFC 3339 timestamp: its whole seconds, and its nanoseconds."""
    syntax = r"(?a)(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)(?:\.(\d+))?(Z|[+-]\d\d:[0-5]\d)"
    found = re.fullmatch(syntax, text) or fail("the text is not a valid RFC 3339 timestamp")
    return datetime.fromisoformat(found[1] + found[3]), int((found[2] or "").ljust(9, "0")[:9])


def timestamp_text(time: datetime) -> str:
    """A time in RFC 3339 form."""
    return time.isoformat(timespec="seconds").replace("+00:00", "Z")


def parse_duration(text: str) -> int:
    """The nanoseconds in a duration such as "1h30m"."""
    term = "([0-9]+\\.?[0-9]*|\\.[0-9]+)([nu\u00b5\u03bcm]?s|m|h)"
    if not re.fullmatch(f"[+-]?(0|({term})+)", text):
        fail("the text is not a valid duration")
    units = {"ns": 1, "ms": 10**6, "s": 10**9, "m": 60 * 10**9, "h": 3600 * 10**9}
    total = sum(int(Fraction(n) * units.get(unit, 1000)) for n, unit in re.findall(term, text))
    if total >= 2**63:
        fail("the duration is too long")
    return -total if text.startswith("-") else total


def timestamp() -> str:
    """The time now, in RFC 3339 form."""
    return timestamp_text(datetime.now(UTC))


START_TIME = timestamp()


def plantimestamp() -> str:
    """The time at which this run of the program started, in RFC 3339 form."""
    return START_TIME


def timeadd(time: str, duration: str) -> str:
    """Adds a duration such as "1h30m" to a timestamp, keeping its offset."""
    start, nanoseconds = parse_timestamp(time)
    seconds = (nanoseconds + parse_duration(duration)) // 10**9
    try:
        return timestamp_text(start + timedelta(seconds=seconds))
    except OverflowError:
        return gap("Python has only the years from 1 to 9999")


def timecmp(first: str, second: str) -> int:
    """-1, 0 or 1 as the first timestamp is before, at or after the second."""
    a, b = parse_timestamp(first), parse_timestamp(second)
    return (a > b) - (a < b)


def formatdate(layout: str, time: str) -> str:
    """Writes a timestamp in a layout such as "YYYY-MM-DD 'at' hh:mm"."""
    clock, _ = parse_timestamp(time)
    offset, half = clock.isoformat()[-6:], "AM" if clock.hour < 12 else "PM"
    verbs = {"YYYY": f"{clock.year:04}", "YY": f"{clock:%y}", "AA": half, "aa": half.lower()}
    # Python keeps the C locale, and so English names, unless a program sets another.
    verbs |= {
        "MMMM": f"{clock:%B}",
        "MMM": f"{clock:%b}",
        "EEEE": f"{clock:%A}",
        "EEE": f"{clock:%a}",
    }
    verbs |= {"ZZZZZ": offset, "ZZZZ": f"{clock:%z}", "''": "'"}
    verbs |= {"ZZZ": "UTC", "Z": "Z"} if offset == "+00:00" else {"ZZZ": f"{clock:%z}", "Z": offset}
    for letter, directive in zip("MDhHms", "mdHIMS", strict=True):
        verbs[letter * 2] = clock.strftime("%" + directive)
        verbs[letter] = str(int(verbs[letter * 2]))

    def fill(found: re.Match[str]) -> str:
        if found[1]:
            return found[1].replace("''", "'")
        return verbs.get(found[0]) or fail("the date format has an unknown verb or an open quote")

    return re.sub(r"''|'((?:[^']|'')+)'|'|([a-zA-Z])\2*", fill, layout)
