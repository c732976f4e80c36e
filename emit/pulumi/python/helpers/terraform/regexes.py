import functools
import itertools
import re
import sys
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, NoReturn

from .values import fail, gap, nfc

# The classes that RE2 has by name. Unlike Python's, its \d, \s and \w are ASCII.
NAMED_CLASSES = {
    "d": "0-9",
    "s": r"\t\n\f\r ",
    "w": "0-9A-Za-z_",
    "alnum": "0-9A-Za-z",
    "alpha": "A-Za-z",
    "ascii": r"\x00-\x7f",
    "blank": r"\t ",
    "cntrl": r"\x00-\x1f\x7f",
    "digit": "0-9",
    "graph": "!-~",
    "lower": "a-z",
    "print": " -~",
    "punct": r"!-/:-@\[-`{-~",
    "space": r"\t-\r ",
    "upper": "A-Z",
    "word": "0-9A-Za-z_",
    "xdigit": "0-9A-Fa-f",
}


def invalid_pattern() -> NoReturn:
    """Fails without quoting the pattern, which may be secret."""
    raise ValueError("the pattern is not a valid RE2 regular expression") from None


@functools.cache
def category_members(name: str) -> str:
    """The characters of a Unicode category, as they stand between brackets."""
    if len(name) > 2 and name != "Any":
        gap(f"Python does not know the Unicode script {name}: write its ranges in the pattern")
    prefix, members = name.removeprefix("Any"), ""
    codes = range(sys.maxunicode + 1)
    runs = itertools.groupby(codes, lambda c: unicodedata.category(chr(c)).startswith(prefix))
    for is_member, run in runs:
        if is_member:
            span = list(run)
            members += f"\\U{span[0]:08x}-\\U{span[-1]:08x}"
    return members or invalid_pattern()


@dataclass(eq=False)
class PatternStep:
    """A state of the matcher. The first of its successors is tried first, and none is the end."""

    successors: list["PatternStep"]
    # One character or an anchor that has to match here.
    test: re.Pattern[str] | None = None
    # Where to note the position, for the start or the end of a group.
    slot: int | None = None


# A part of a pattern: given the step that follows it, it makes its own first step.
PatternPart = Callable[[PatternStep], PatternStep]


def repeated(part: PatternPart, least: int, most: int | None, is_lazy: bool) -> PatternPart:
    """A part that comes from `least` to `most` times."""

    def build(following: PatternStep) -> PatternStep:
        def choice(again: PatternStep) -> list[PatternStep]:
            return [following, again] if is_lazy else [again, following]

        count = max(least, 1) if most is None else most
        step = loop = PatternStep([following])
        for copy in range(count, 0, -1):
            step = part(step)
            if most is None and copy == count:
                loop.successors = choice(step)
            step = PatternStep(choice(step)) if copy > least else step
        return step

    return build


class PatternReader:
    """Compiles an RE2 pattern. Python's `re` repeats groups otherwise, and in exponential time."""

    def __init__(self, pattern: str) -> None:
        self.rest = pattern
        self.flags: set[str] = set()
        # The name of each capture group, or "" if it has none.
        self.names: list[str] = []

    def take(self, syntax: str) -> re.Match[str] | None:
        """Consumes the start of the unread pattern, if it matches."""
        found = re.match(syntax, self.rest, re.ASCII | re.DOTALL)
        self.rest = self.rest[found.end() if found else 0 :]
        return found

    def one_of(self, members: str, negated: bool = False) -> str:
        """A class, which ignores case where the flags say so."""
        brackets = f"[^{members}]" if negated else f"[{members}]"
        return f"(?i:{brackets})" if "i" in self.flags else brackets

    def named_class(self, in_brackets: bool) -> str | None:
        """Reads a class that has a name, if one comes next."""
        if found := self.take(r"\\([dswDSW])"):
            return self.one_of(NAMED_CLASSES[found[1].lower()], found[1].isupper())
        if in_brackets and (found := self.take(r"\[:(\^?)(\w{2,}):\]")):
            return self.one_of(NAMED_CLASSES.get(found[2]) or invalid_pattern(), bool(found[1]))
        if found := self.take(r"\\([pP])(?:(\w)|\{(\^?)(\w+)\})"):
            negated = (found[1] == "P") != bool(found[3])
            return self.one_of(category_members(found[2] or found[4]), negated)
        return None

    def character(self) -> str:
        """Reads one character, escaped or not."""
        if found := self.take(r"\\x([\da-fA-F]{2})|\\x\{([\da-fA-F]+)\}"):
            return f"\\U{int(found[1] or found[2], 16):08x}"
        if found := self.take(r"\\(0[0-7]{0,2}|[1-7][0-7]{1,2})"):
            return f"\\U{int(found[1], 8):08x}"
        if found := self.take(r"\\[afnrtv]"):
            return found[0]
        found = self.take(r"\\[\0-/:-@\[-`{-\x7f]|[^\\]") or invalid_pattern()
        return re.escape(found[0][-1])

    def brackets(self) -> str:
        """Reads what follows a `[`, up to its `]`."""
        look = "!" if self.take(r"\^") else "="
        members: list[str] = []
        while not members or not self.take(r"\]"):
            member = self.named_class(in_brackets=True)
            if member is None:
                first = self.character()
                member = self.one_of(
                    f"{first}-{self.character()}" if self.take(r"-(?!\])") else first
                )
            members.append(member)
        return f"(?:(?{look}{'|'.join(members)}).)"

    def take_flags(self, start: str, end: str) -> bool:
        """Reads flags to set and flags to clear, if they come next."""
        if change := self.take(start + r"\?([imsU]*)(?:-([imsU]+))?" + end):
            self.flags = (self.flags | set(change[1])) - set(change[2] or "")
        return bool(change)

    def group(self) -> PatternPart:
        """Reads what follows a `(`, up to its `)`."""
        outer_flags, slot = self.flags, 0
        if not self.take_flags("", ":"):
            named = self.take(r"\?P?<(\w+)>")
            self.names.append(named[1] if named else "")
            slot = 2 * len(self.names)
        body = self.alternatives()
        self.flags = outer_flags if self.take(r"\)") else invalid_pattern()
        return captured(body, slot) if slot else body

    def atom(self) -> PatternPart:
        """Reads a group, a class, an anchor or a character."""
        if self.take(r"\("):
            return self.group()
        if symbol := self.take(r"[.^$]|\\[AzbB]"):
            source = {
                ".": "." if "s" in self.flags else r"[^\n]",
                "^": "(?m)^" if "m" in self.flags else r"\A",
                "$": "(?m)$" if "m" in self.flags else r"\Z",
                r"\A": r"\A",
                r"\z": r"\Z",
                r"\b": r"(?a)\b",
                r"\B": r"(?a)(?!\b)",
            }[symbol[0]]
        elif self.take(r"\["):
            source = self.brackets()
        else:
            source = self.named_class(in_brackets=False) or self.one_of(self.character())
        try:
            test = re.compile(source, re.DOTALL)
        except re.error:
            invalid_pattern()
        return lambda following: PatternStep([following], test)

    def sequence(self) -> PatternPart:
        """Reads the parts up to a `|`, a `)` or the end."""
        parts: list[PatternPart] = []
        may_repeat = False
        while self.rest[:1] not in ("", "|", ")"):
            repeat = self.take(r"(?:([*+?])|\{(0|[1-9]\d*)(,(0|[1-9]\d*)?)?\})(\??)")
            if repeat:
                sign, start, comma, end, lazy = repeat.groups()
                least = int(start or sign == "+")
                most = 1 if sign == "?" else int(end) if end else None if sign or comma else least
                if not (
                    parts and may_repeat and least <= (least if most is None else most) <= 1000
                ):
                    invalid_pattern()
                parts[-1] = repeated(parts[-1], least, most, bool(lazy) != ("U" in self.flags))
            elif quoted := self.take(r"\\Q(.*?)(?:\\E|\Z)"):
                self.rest = re.escape(quoted[1]) + self.rest
            elif not self.take_flags(r"\(", r"\)"):
                parts.append(self.atom())
            may_repeat = not repeat
        return lambda following: functools.reduce(lambda s, part: part(s), parts[::-1], following)

    def alternatives(self) -> PatternPart:
        """Reads sequences with `|` between them."""
        branches = [self.sequence()]
        while self.take(r"\|"):
            branches.append(self.sequence())
        return lambda following: PatternStep([branch(following) for branch in branches])


def captured(body: PatternPart, slot: int) -> PatternPart:
    """A part whose start and end are noted."""
    return lambda after: PatternStep([body(PatternStep([after], slot=slot + 1))], slot=slot)


@functools.cache
def compile_pattern(pattern: str) -> tuple[PatternStep, list[str]]:
    """The first step of a search for an RE2 pattern, and the names of its groups."""
    reader = PatternReader(nfc(pattern))
    first = PatternStep([captured(reader.alternatives(), 0)(PatternStep([]))])
    first.successors.append(PatternStep([first], re.compile("(?s).")))
    return invalid_pattern() if reader.rest else (first, reader.names)


def first_match(first: PatternStep, text: str, start: int) -> dict[int, int]:
    """The positions in the slots at the first match. No step is tried twice at one place."""
    tried: set[tuple[PatternStep, int]] = set()
    pending: list[tuple[PatternStep, int, dict[int, int]]] = [(first, start, {})]
    while pending:
        step, position, slots = pending.pop()
        found = step.test and step.test.match(text, position)
        if (step, position) in tried or (step.test and not found):
            continue
        tried.add((step, position))
        if step.slot is not None:
            slots = {**slots, step.slot: position}
        if not step.successors:
            return slots
        pending += [(s, found.end() if found else position, slots) for s in step.successors[::-1]]
    return {}


def find_matches(pattern: str, text: str) -> Iterator[tuple[int, int, list[Any]]]:
    """The start and end of each match, and the text of the whole and then of each group."""
    first, names = compile_pattern(pattern)
    position, last_end = 0, -1
    while position <= len(text) and (slots := first_match(first, text, position)):
        # An empty match directly after another match does not count.
        if slots[1] > last_end:
            starts = range(0, 2 * len(names) + 2, 2)
            groups = [text[slots[i] : slots[i + 1]] if i in slots else None for i in starts]
            yield slots[0], slots[1], groups
        last_end = slots[1]
        position = max(last_end, position + 1)


def regexall(pattern: str, text: str) -> list[Any]:
    """Every match of an RE2 pattern: a string, a list of unnamed groups or a map of named ones."""
    _, names = compile_pattern(pattern)
    if any(names) and not all(names):
        fail("a pattern cannot have both named and unnamed groups")
    matches = [groups for _, _, groups in find_matches(pattern, nfc(text))]
    if any(names):
        return [dict(zip(names, groups[1:], strict=True)) for groups in matches]
    return [groups[1:] if names else groups[0] for groups in matches]


def regex(pattern: str, text: str) -> Any:
    """The first match of an RE2 pattern, as `regexall` gives it. Fails if there is none."""
    matches = regexall(pattern, text)
    return matches[0] if matches else fail("the pattern does not match")


def expand_groups(replacement: str, match: list[Any], names: list[str]) -> str:
    """A replacement with its `$1` and `${name}` filled in."""
    groups = {str(number): group for number, group in enumerate(match)}
    for name, group in zip(names, match[1:], strict=True):
        if groups.get(name) is None:
            groups[name] = group

    def fill(found: re.Match[str]) -> str:
        return "$" if found[0] == "$$" else groups.get(found[1] or found[2]) or ""

    return re.sub(r"\$(?:\$|(\w+)|\{(\w+)\})", fill, replacement)


def replace(text: str, search: str, replacement: str) -> str:
    """Replaces every occurrence of a string, or of an RE2 pattern between slashes."""
    text = nfc(text)
    if len(search) < 2 or search[0] != "/" or search[-1] != "/":
        return nfc(text.replace(nfc(search), replacement))
    _, names = compile_pattern(search[1:-1])
    result, copied = "", 0
    for start, end, groups in find_matches(search[1:-1], text):
        result += text[copied:start] + expand_groups(replacement, groups, names)
        copied = end
    return nfc(result + text[copied:])
