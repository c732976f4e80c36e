import base64
import os
import posixpath
import re
from collections.abc import Iterator
from pathlib import Path

from .sets import make_set
from .values import fail, nfc


def abspath(path: str) -> str:
    """A path from the root, with forward slashes."""
    return clean_path(Path(os.path.abspath(path)).as_posix())


def clean_path(path: str) -> str:
    """The shortest form of a path."""
    return posixpath.normpath(re.sub("/+", "/", path))


def basename(path: str) -> str:
    """The last part of a path."""
    return posixpath.basename(path.rstrip("/")) or ("/" if path else ".")


def dirname(path: str) -> str:
    """A path without what follows its last slash, in its shortest form."""
    return clean_path(posixpath.dirname(path))


def pathexpand(path: str) -> str:
    """Replaces a leading "~" by the home directory."""
    if not path.startswith("~"):
        return path
    if path[1:2] not in ("", "/", "\\"):
        fail("only your own home directory can be expanded")
    return os.path.normpath(f"{Path.home()}/{path[1:]}")


def working_dir() -> str:
    """The absolute path of the working directory."""
    return Path.cwd().as_posix()


def file_bytes(path: str) -> bytes:
    """The bytes of a file."""
    try:
        return Path(pathexpand(path)).read_bytes()
    except OSError as error:
        # Python's own message quotes the path, which may be secret.
        raise ValueError(f"the file cannot be read: {error.strerror}") from None


def file(path: str) -> str:
    """The content of a UTF-8 file, with its line breaks as they are."""
    return nfc(file_bytes(path).decode())


def filebase64(path: str) -> str:
    """The content of a file, in base64."""
    return base64.b64encode(file_bytes(path)).decode()


def fileexists(path: str) -> bool:
    """Whether there is a file at a path. Fails if something else is there."""
    location = pathexpand(path) or "."
    try:
        os.stat(location)
    except FileNotFoundError:
        return False
    except OSError:
        fail("the path cannot be examined")
    return os.path.isfile(location) or fail("the path does not lead to a regular file")


def expand_braces(pattern: str) -> list[str]:
    """The patterns without braces that a glob pattern stands for."""
    found = re.fullmatch(r"(?s)(.*)(?<!\\)\{([^{}]*)\}(.*)", pattern)
    if not found:
        return [pattern]
    before, choices, after = found.groups()
    return [p for choice in choices.split(",") for p in expand_braces(before + choice + after)]


def glob_expression(part: str) -> str:
    """The regular expression for one part of a glob pattern, between slashes."""

    def literal(text: str) -> str:
        return re.escape(re.sub(r"\\(.)", r"\1", text))

    def translate(found: re.Match[str]) -> str:
        if found[2]:
            return f"[{found[1]}" + "-".join(map(literal, re.split(r"(?<!\\)-", found[2]))) + "]"
        if found[0] in ("[", "{"):
            fail("the glob pattern is not valid")
        return {"*": ".*", "?": "."}.get(found[0]) or literal(found[0])

    return re.sub(r"(?s)\[(\^?)((?:\\.|[^\]])+)\]|\\?.", translate, part)


def glob_files(root: str, path: str, parts: list[str]) -> Iterator[str]:
    """The files, named from `root`, that the remaining parts of a pattern lead to from `path`."""
    location = Path(root, path)
    if not parts or not location.is_dir():
        if not parts and location.is_file():
            yield clean_path(path)
        return
    part, *rest = parts
    if part == "**":
        yield from glob_files(root, path, rest or ["*"])
        names, rest = os.listdir(location), parts
    elif part in ("", ".", ".."):
        names = [part]
    else:
        expression = "(?s)" + "|".join(map(glob_expression, expand_braces(part)))
        names = [name for name in os.listdir(location) if re.fullmatch(expression, name)]
    for name in names:
        yield from glob_files(root, posixpath.join(path, name), rest)


def fileset(path: str, pattern: str) -> list[str]:
    """The set of files under a directory that match a glob pattern, named from that directory."""
    return make_set(map(nfc, glob_files(path, "", pattern.split("/"))))
