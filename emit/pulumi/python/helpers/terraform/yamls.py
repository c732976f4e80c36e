import math
import re
from typing import Any

import yaml

from .encoding import base64_bytes
from .expressions import try_
from .primitives import tonumber, tostring
from .times import timeadd
from .values import as_map, fail, is_map, keys, nfc, not_null

# The characters that Terraform's YAML never writes as they are.
YAML_UNPRINTABLE = "[^\n -~\xa0-\ud7ff\ue000-\ufefe\uff00-\ufffd]"


def yaml_escape(character: str) -> str:
    """A character as an escape of a double-quoted scalar."""
    code, position = ord(character), '\0\a\b\t\n\v\f\r\x1b"\\\x85\xa0\u2028\u2029'.find(character)
    if position >= 0:
        return "\\" + '0abtnvfre"\\N_LP'[position]
    if code < 0x100:
        return f"\\x{code:02X}"
    return f"\\u{code:04X}" if code < 0x10000 else f"\\U{code:08X}"


def yaml_quoted(text: str, column: int, margin: int | None = None) -> str:
    """A double-quoted scalar. Given a margin, it is folded at the first space past column 80."""
    result = '"'
    column += 1
    for i, character in enumerate(text):
        piece = character
        can_fold = character == " " and 0 < i < len(text) - 1 and text[i - 1] != " "
        if re.match(YAML_UNPRINTABLE + '|["\\\\\n\u2028\u2029]', character) or text[0] == "\ufeff":
            piece = yaml_escape(character)
        elif can_fold and margin is not None and column > 80:
            result, column = result + "\n", 0
            piece = " " * margin + ("\\" if text[i + 1] == " " else "")
        result += piece
        column += len(piece)
    return result + '"'


def yaml_string(text: str, column: int, margin: int) -> str:
    """A string and its line break: a literal block if it has several lines that one can hold."""
    if "\n" not in text or re.search(YAML_UNPRINTABLE + r"| (\n|\Z)", text):
        return yaml_quoted(text, column, margin) + "\n"
    ending = "+" if text == "\n" or text.endswith("\n\n") else "" if text[-1] == "\n" else "-"
    lines = re.sub(
        "[^\n\u2028\u2029]+", lambda found: " " * margin + found[0], text.removesuffix("\n")
    )
    return ("|2" if text[0] in " \n" else "|") + f"{ending}\n{lines}\n"


def yaml_entry(key: str, value: Any, margin: int) -> str:
    """The lines of one entry of a map."""
    inner = margin + 2
    if len(key.encode()) > 128 or re.search("[\r\n\x85\u2028\u2029]", key):
        return f"? {yaml_lines(key, inner, inner)}{' ' * margin}: {yaml_lines(value, inner, inner)}"
    label = yaml_quoted(key, margin) + ":"
    if isinstance(value, list | dict) and value:
        inner = margin if isinstance(value, list) else inner
        return f"{label}\n{' ' * inner}{yaml_lines(value, inner, inner)}"
    return f"{label} {yaml_lines(value, margin + len(label) + 1, inner)}"


def yaml_lines(value: Any, column: int, margin: int) -> str:
    """The lines of a value that starts at `column`, and goes on at `margin`."""
    if isinstance(value, list):
        items = ("- " + yaml_lines(item, margin + 2, margin + 2) for item in value)
        return (" " * margin).join(items) or "[]\n"
    if is_map(value):
        return (" " * margin).join(yaml_entry(k, value[k], margin) for k in keys(value)) or "{}\n"
    if isinstance(value, str):
        return yaml_string(nfc(value), column, margin or 2)
    return "null\n" if value is None else tostring(value) + "\n"


def yamlencode(value: object) -> str:
    """YAML with the same bytes as Terraform's."""
    return yaml_lines(value, 0, 0) + ("" if isinstance(value, str | list | dict) else "...\n")


def yaml_timestamp(text: str) -> str | None:
    """A YAML date or time in RFC 3339 form, if the text is one."""
    clock = r"(?:([Tt]| +)(\d\d?):(\d\d?):(\d\d?)(?:[.,]\d+)?(Z|[+-]\d\d:\d\d)?)?"
    found = re.fullmatch(r"(\d{4})-(\d\d?)-(\d\d?)" + clock, text, re.ASCII)
    if not found or (found[4] in ("T", "t")) != bool(found[8]):
        return None
    year, month, day, _, hour, minute, second, _ = (part.zfill(2) for part in found.groups(""))
    time = f"{year}-{month}-{day}T{hour}:{minute}:{second}{found[8] or 'Z'}"
    return try_(lambda: timeadd(time, "0s"), otherwise=None)


def yaml_scalar(event: Any) -> Any:
    """The value of a scalar under Terraform's rules, which lie between YAML 1.1 and 1.2."""
    text, tag = nfc(event.value), (event.tag or "").removeprefix("tag:yaml.org,2002:")
    if tag not in ("", "str", "binary", "bool", "int", "float", "null", "timestamp"):
        fail("the YAML has an unsupported tag")
    if tag == "binary":
        base64_bytes(text)
    if tag in ("str", "binary") or event.style in ("'", '"'):
        return text
    if text in (text.lower(), text.upper(), text.capitalize()):
        words: dict[str, bool] = dict.fromkeys(("y", "yes", "true", "on"), True)
        words |= dict.fromkeys(("n", "no", "false", "off"), False)
        if text.lower() in (*words, "", "~", "null"):
            return words.get(text.lower())
    if tag == "null":
        return None
    if re.fullmatch(r"[+-]?\.([iI]nf|INF)", text):
        return -math.inf if text[0] == "-" else math.inf
    digits = text.replace("_", "") if tag in ("int", "float") else text
    if re.fullmatch("0o[0-7]+|0x[0-9a-fA-F]+", digits):
        return int(digits, 0)
    if re.fullmatch(r"[+-]?(\.\d+|\d+\.?\d*)([eE][+-]?\d+)?", digits, re.ASCII):
        return tonumber(digits)
    is_misfit = tag or text in (".nan", ".NaN", ".NAN")
    return yaml_timestamp(text) or (
        fail("a YAML value does not fit its type") if is_misfit else text
    )


def yaml_value(event: Any, events: Any, anchors: dict[str, Any]) -> Any:
    """The value that starts with an event. `anchors` has the values that are complete so far."""
    if isinstance(event, yaml.AliasEvent):
        return anchors[str(event.anchor)]
    if isinstance(event, yaml.ScalarEvent):
        value: Any = yaml_scalar(event)
        # Terraform reads a block like any other scalar, and then makes it a string.
        value = tostring(value) if event.style in ("|", ">") and not event.tag else value
    elif event.tag not in (None, "tag:yaml.org,2002:map", "tag:yaml.org,2002:seq"):
        fail("the YAML has an unsupported tag")
    else:
        value = [] if isinstance(event, yaml.SequenceStartEvent) else {}
        while not isinstance(part := next(events), yaml.CollectionEndEvent):
            if isinstance(value, list):
                value.append(yaml_value(part, events, anchors))
            elif not isinstance(part, yaml.ScalarEvent):
                fail("a YAML key must be a string")
            elif part.value == "<<" and not part.tag:
                value.update(as_map(yaml_value(next(events), events, anchors)))
            else:
                key = not_null(tostring(yaml_scalar(part)))
                value[key] = yaml_value(next(events), events, anchors)
    if event.anchor:
        anchors[event.anchor] = value
    return value


def yamldecode(text: str) -> Any:
    """The value of one YAML document."""
    try:
        events = list(yaml.parse(text, yaml.BaseLoader))
    except yaml.YAMLError:
        # The parser's own message quotes the text, which may be secret.
        raise ValueError("the text is not valid YAML") from None
    if sum(isinstance(event, yaml.DocumentStartEvent) for event in events) != 1:
        fail("the text is not one YAML document")
    return yaml_value(events[2], iter(events[3:]), {})
