import base64
import codecs
import json
import math
import re
from typing import Any
from urllib.parse import quote_plus

from .expressions import can
from .primitives import tidy_number, tostring
from .values import fail, is_map, keys, nfc


def base64_bytes(encoded: str) -> bytes:
    """The bytes of padded base64, which may have line breaks."""
    joined = re.sub("[\r\n]", "", encoded)
    if len(joined) % 4 or not re.fullmatch("[A-Za-z0-9+/]*={0,2}", joined):
        fail("the text is not valid base64")
    return base64.b64decode(joined)


def base64encode(text: str) -> str:
    """The base64 of a string's UTF-8 bytes."""
    return base64.b64encode(nfc(text).encode()).decode()


def base64decode(encoded: str) -> str:
    """The UTF-8 string that some base64 holds."""
    return nfc(base64_bytes(encoded).decode())


def urlencode(text: str) -> str:
    """Escapes a string for a URL's query. A space becomes "+"."""
    return quote_plus(nfc(text))


def jsonencode(value: Any) -> str:
    """JSON with the same bytes as Terraform's: keys in order, no spaces, and <, > and & escaped."""
    if isinstance(value, list):
        return "[" + ",".join(map(jsonencode, value)) + "]"
    if is_map(value):
        return "{" + ",".join(f"{jsonencode(k)}:{jsonencode(value[k])}" for k in keys(value)) + "}"
    if isinstance(value, str):
        text = json.dumps(nfc(value), ensure_ascii=False)
        return re.sub("[<>&\u2028\u2029]", lambda found: f"\\u{ord(found[0]):04x}", text)
    if isinstance(value, float) and math.isinf(value):
        fail("infinity has no JSON form")
    return "null" if value is None else tostring(value)


def from_json(value: Any) -> Any:
    """Decoded JSON as Terraform holds it: strings composed, and whole numbers as ints."""
    if isinstance(value, list):
        return [from_json(item) for item in value]
    if isinstance(value, dict):
        return {from_json(key): from_json(item) for key, item in value.items()}
    if isinstance(value, str):
        return nfc(re.sub("[\ud800-\udfff]", "\ufffd", value))
    return tidy_number(value) if isinstance(value, float) else value


def jsondecode(text: str) -> Any:
    """The value of some JSON."""
    return from_json(json.loads(text, parse_constant=lambda _: fail("the text is not valid JSON")))


def parse_any(text: str | None) -> Any:
    """Reads a config value of any type: the value whose JSON it is, or else the text itself."""
    if text is None or not can(lambda: jsondecode(text)):
        return tostring(text)
    value = jsondecode(text)
    if isinstance(value, list | dict):
        return value
    return value if text == tostring(value) else nfc(text)


def csvdecode(text: str) -> list[Any]:
    """The rows of some CSV, each as a map from the names in its first line."""
    # The csv module lets a quote stand within a bare field, where Terraform fails.
    source = re.sub(r"\r\n|\r\Z", "\n", nfc(text)).lstrip("\n")
    field = re.compile(r'(?:"([^"]*(?:""[^"]*)*)"|([^",\n]*))(,|\n+|\Z)')
    rows: list[list[str]] = [[]]
    position = 0
    while position < len(source) or rows[-1]:
        found = field.match(source, position) or fail("the CSV has a misplaced quote")
        rows[-1].append(found[2] if found[1] is None else found[1].replace('""', '"'))
        position = found.end()
        if found[3] != ",":
            rows.append([])
    header = rows[0]
    if not header or len(set(header)) < len(header):
        fail("the CSV needs a header line with distinct names")
    return [dict(zip(header, row, strict=True)) for row in rows[1:-1]]


def codec_name(encoding: str) -> str:
    """Python's name for one of IANA's character encodings."""
    if encoding.lower() in ("utf8", "ascii") or not can(lambda: "a".encode(encoding)):
        fail("the character encoding is not supported")
    name = codecs.lookup(encoding).name
    return {"shift_jis": "cp932", "euc_kr": "cp949"}.get(name, name)


def textdecodebase64(encoded: str, encoding: str) -> str:
    """The string that some base64 holds in a character encoding."""
    data, name = base64_bytes(encoded), codec_name(encoding)
    if name == "utf-16" and not data.startswith((codecs.BOM_BE, codecs.BOM_LE)):
        name = "utf-16-be"
    text = data.decode(name, "replace")
    return fail("the bytes are not valid in the encoding") if "\ufffd" in text else nfc(text)


def textencodebase64(text: str, encoding: str) -> str:
    """The base64 of a string in a character encoding."""
    name = codec_name(encoding)
    if name == "utf-16":
        text, name = text and "\ufeff" + text, "utf-16-be"
    return base64.b64encode(nfc(text).encode(name)).decode()
