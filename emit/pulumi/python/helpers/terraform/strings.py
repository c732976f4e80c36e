import re
import unicodedata

from .expressions import at
from .primitives import strings_of, tostring
from .values import as_map, fail, gap, nfc, not_null, whole

# The classes of Unicode's text segmentation that a character's category does not tell.
SEGMENT_CLASSES = {
    "r": "\r",
    "n": "\n",
    "z": "\u200d",
    "x": "\u200c\uff9e\uff9f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f\u09be\u09d7\u0b3e\u0b57"
    "\u0bbe\u0bd7\u0cc2\u0cd5\u0cd6\u0d3e\u0d57\u0dcf\u0ddf\u1b35\u302e\u302f",
    "m": "\u0e33\u0eb3",
    "o": "\u102b\u102c\u1038\u1062-\u1064\u1067-\u106d\u1083\u1087-\u108c\u108f\u109a-\u109c",
    "p": "\u0600-\u0605\u06dd\u070f\u0890\u0891\u08e2\u0d4e\U000110bd\U000110cd",
    "f": "\U0001f1e6-\U0001f1ff",
    "L": "\u1100-\u115f\ua960-\ua97c",
    "V": "\u1160-\u11a7\ud7b0-\ud7c6",
    "T": "\u11a8-\u11ff\ud7cb-\ud7fb",
    "e": "\xa9\xae\u203c\u2049\u2122\u2139\u2194-\u2199\u21a9\u21aa\u231a\u231b\u2328\u23cf"
    "\u23e9-\u23f3\u23f8-\u23fa\u24c2\u25aa\u25ab\u25b6\u25c0\u25fb-\u25fe\u2600-\u2767"
    "\u2795-\u2797\u27a1\u27b0\u27bf\u2934\u2935\u2b05-\u2b07\u2b1b\u2b1c\u2b50\u2b55\u3030"
    "\u303d\u3297\u3299\U0001f000-\U0001faff",
}


def segment_class(character: str) -> str:
    """The letter by which `graphemes` knows a character's class."""
    for letter, members in SEGMENT_CLASSES.items():
        if re.match(f"[{members}]", character):
            return letter
    if "\uac00" <= character <= "\ud7a3":
        return "W" if (ord(character) - 0xAC00) % 28 == 0 else "X"
    letters = {"Mn": "x", "Me": "x", "Mc": "m", "Cc": "c", "Cf": "c", "Zl": "c", "Zp": "c"}
    return letters.get(unicodedata.category(character), "o")


def graphemes(text: str) -> list[str]:
    """The characters of a string as a reader sees them: a letter with its accents is one."""
    text = nfc(text)
    if text.isascii() and "\r" not in text:
        return list(text)
    cluster = "rn|[rnc]|p*(?:L*(?:V+|WV*|X)T*|L+|T+|ff|e(?:x*ze)*|[^rnc])[xzm]*"
    classes = "".join(map(segment_class, text))
    return [text[found.start() : found.end()] for found in re.finditer(cluster, classes)]


def chomp(text: str) -> str:
    """A string without its final line breaks."""
    return text.rstrip("\r\n")


def endswith(text: str, suffix: str) -> bool:
    """Whether a string ends with a suffix."""
    return nfc(text).endswith(nfc(suffix))


def startswith(text: str, prefix: str) -> bool:
    """Whether a string starts with a prefix."""
    return nfc(text).startswith(nfc(prefix))


def strcontains(text: str, part: str) -> bool:
    """Whether a string has another within it."""
    return nfc(part) in nfc(text)


def indent(spaces: float, text: str) -> str:
    """Puts spaces before every line but the first."""
    if spaces < 0:
        fail("the indentation must not be negative")
    return text.replace("\n", "\n" + " " * whole(spaces))


def join(separator: str, *lists: object) -> str:
    """Joins the strings of one or more lists."""
    if not lists:
        fail("join needs at least one list")
    return nfc(separator.join(text for items in lists for text in strings_of(items)))


def split(separator: str, text: str) -> list[str]:
    """Splits a string at each separator, or into code points if that is empty."""
    return nfc(text).split(nfc(separator)) if separator != "" else list(nfc(text))


def lower(text: str) -> str:
    """Lower case, one letter at a time and whatever its neighbours are."""
    return nfc("".join(letter.lower()[0] for letter in nfc(text)))


def one_for_one(letter: str, *changed: str) -> str:
    """The first of a letter's changed forms that is still one letter."""
    return next((form for form in changed if len(form) == 1), letter)


def upper(text: str) -> str:
    """Upper case, one letter for one: a sharp s stays as it is."""
    return nfc("".join(one_for_one(c, c.upper(), c.title()) for c in nfc(text)))


# Python's own idea of white space also has the separators U+001C to U+001F.
WHITE_SPACE = (
    "\t\n\v\f\r \x85\xa0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a"
    "\u2028\u2029\u202f\u205f\u3000"
)


def title(text: str) -> str:
    """Capitalises the first letter of each word, and leaves the others as they are."""
    first = r"(?:^|(?<=[\0-/:-@\[-^`{-\x7f" + WHITE_SPACE + "]))."
    return re.sub(first, lambda found: one_for_one(found[0], found[0].title()), nfc(text))


def strrev(text: str) -> str:
    """A string with its characters in the opposite order."""
    return nfc("".join(reversed(graphemes(text))))


def substr(text: str, offset: float, count: float) -> str:
    """Some characters. A negative offset counts from the end, and a negative count takes all."""
    # Terraform also takes the rest for a count of 0 after a negative offset.
    takes_rest = whole(count) < 0 or (count == 0 and offset < 0)
    return "".join(graphemes(text)[whole(offset) :][: None if takes_rest else whole(count)])


def trim(text: str, characters: str) -> str:
    """Removes any of the given characters from both ends."""
    return nfc(text).strip(nfc(characters))


def trimprefix(text: str, prefix: str) -> str:
    """Removes a prefix, once, if it is there."""
    return nfc(text).removeprefix(nfc(prefix))


def trimsuffix(text: str, suffix: str) -> str:
    """Removes a suffix, once, if it is there."""
    return nfc(text).removesuffix(nfc(suffix))


def trimspace(text: str) -> str:
    """Removes white space from both ends."""
    return text.strip(WHITE_SPACE)


def templatestring(template: str, variables: object) -> str:
    """Fills in a template that has only plain `${name}` references."""
    scope = as_map(variables)

    def fill(found: re.Match[str]) -> str:
        if found[1]:
            return not_null(tostring(at(scope, found[1])))
        if len(found[0]) == 2:
            gap("templatestring supports only plain ${name} references: write this one as code")
        return found[0][1:]

    return nfc(re.sub(r"\$\$\{|%%\{|\$\{\s*([^\W\d][\w-]*)\s*\}|[$%]\{", fill, template))
