import base64
import itertools
import re
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator

from .values import nfc

# A literal byte (a size of 1 at distance 0), or a repeat of earlier bytes.
DeflateToken = tuple[int, int]

# A Huffman symbol, and the plain bits that follow it.
DeflateSymbol = tuple[int, str]


def low_bits_first(value: int, width: int) -> str:
    """A number as "0" and "1", the lowest bit first."""
    return "".join(str(value >> bit & 1) for bit in range(width))


def longest_repeat(data: bytes, position: int, earlier: list[int]) -> DeflateToken:
    """The longest repeat among the earlier positions with the same hash. Below 4 there is none."""
    # Go's 64 KiB buffer drops its older half just before it is used up.
    window = 0
    while position > window + 65536 - 262 and len(data) > window + 65536:
        window += 32768
    best, start, limit = (3, 0), earlier[position], min(258, len(data) - position)
    for _ in range(128):
        if start < max(position - 32768, window) or best[0] >= 128:
            break
        size = next((i for i in range(limit) if data[start + i] != data[position + i]), limit)
        if size > best[0] and (size > 4 or position - start <= 4096):
            best = (size, position - start)
        start = earlier[start]
    return best


def deflate_tokens(data: bytes) -> Iterator[DeflateToken]:
    """Cuts data into literals and repeats. A short repeat gives way to a longer one just after."""
    latest: dict[int, int] = {}
    earlier = [-1] * len(data)
    for position in range(len(data) - 3):
        bucket = int.from_bytes(data[position : position + 4]) * 0x1E35A7BD % 2**32 >> 15
        earlier[position], latest[bucket] = latest.get(bucket, -1), position
    position = 0
    while position < len(data):
        size, distance = longest_repeat(data, position, earlier)
        if size < 4 or (size < 16 and longest_repeat(data, position + 1, earlier)[0] > size):
            size, distance = 1, 0
        yield size, distance
        position += size


def huffman_lengths(used: Iterable[DeflateSymbol], limit: int) -> list[int]:
    """The length of each symbol's Huffman code, at most `limit`, by the package-merge method."""
    counts = Counter(symbol for symbol, _ in used)
    row = leaves = sorted((weight, [symbol]) for symbol, weight in counts.items())
    for _ in range(1, min(limit, len(leaves) - 1)):
        pairs = [(a[0] + b[0], a[1] + b[1]) for a, b in zip(row[::2], row[1::2], strict=False)]
        row = sorted(pairs + leaves, key=lambda item: item[0])
    lengths = Counter(s for _, symbols in row[: max(2 * len(leaves) - 2, 1)] for s in symbols)
    return [lengths[symbol] for symbol in range(max(counts) + 1)]


def huffman_codes(lengths: list[int]) -> dict[int, str]:
    """The canonical Huffman code with these lengths."""
    codes: dict[int, str] = {}
    code = previous = 0
    for width, symbol in sorted((width, symbol) for symbol, width in enumerate(lengths) if width):
        code <<= width - previous
        codes[symbol] = f"{code:0{width}b}"
        code, previous = code + 1, width
    return codes


def length_runs(lengths: list[int]) -> Iterator[DeflateSymbol]:
    """Code lengths, with runs of equal ones shortened."""
    for width, run in itertools.groupby(lengths):
        left = len(list(run))
        if width:
            yield width, ""
            left -= 1
        while left >= 3:
            count = min(left, 6 if width else 138)
            symbol, least, bits = (16, 3, 2) if width else (17, 3, 3) if count < 11 else (18, 11, 7)
            yield symbol, low_bits_first(count - least, bits)
            left -= count
        yield from [(width, "")] * left


def huffman_header(literal_lengths: list[int], distance_lengths: list[int]) -> str:
    """The header that states a block's own two codes."""
    symbols = list(length_runs(literal_lengths + distance_lengths))
    lengths = huffman_lengths(symbols, 7) + [0] * 19
    listed = [
        lengths[s] for s in (16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15)
    ]
    while len(listed) > 4 and listed[-1] == 0:
        listed.pop()
    codes = huffman_codes(lengths)
    return (
        low_bits_first(len(literal_lengths) - 257, 5)
        + low_bits_first(len(distance_lengths) - 1, 5)
        + low_bits_first(len(listed) - 4, 4)
        + "".join(low_bits_first(width, 3) for width in listed)
        + "".join(codes[symbol] + bits for symbol, bits in symbols)
    )


def range_symbol(value: int, step: int, first: int) -> DeflateSymbol:
    """The symbol for a size or a distance, whose range doubles after every `2**step` symbols."""
    extra = max(value.bit_length() - 1 - step, 0)
    return first + (extra << step) + (value >> extra), low_bits_first(value, extra)


def append_stored(bits: str, data: bytes, is_last: bool = False) -> str:
    """Appends a block that holds its bytes as they are."""
    bits += "100" if is_last else "000"
    sizes = low_bits_first(len(data), 16) + low_bits_first(~len(data), 16)
    return bits + "0" * (-len(bits) % 8) + sizes + "".join(low_bits_first(b, 8) for b in data)


def append_block(bits: str, tokens: list[DeflateToken], data: bytes) -> str:
    """Appends a block in the shortest of three forms: the fixed code, its own code, or stored."""
    literals: list[DeflateSymbol] = []
    distances: dict[int, DeflateSymbol] = {}
    position = 0
    for size, distance in tokens:
        if distance:
            distances[len(literals)] = range_symbol(distance - 1, 1, 0)
            literals.append((285, "") if size == 258 else range_symbol(size - 3, 2, 257))
        else:
            literals.append((data[position], ""))
        position += size
    literals.append((256, ""))

    def body(*lengths: list[int]) -> str:
        near, far = map(huffman_codes, lengths)
        after = {i: far[symbol] + extra for i, (symbol, extra) in distances.items()}
        return "".join(near[s] + extra + after.get(i, "") for i, (s, extra) in enumerate(literals))

    own = huffman_lengths(literals, 15), huffman_lengths(distances.values() or [(0, "")], 15)
    dynamic = "001" + huffman_header(*own) + body(*own)
    fixed = "010" + body([8] * 144 + [9] * 112 + [7] * 24 + [8] * 8, [5] * 30)
    # Go counts one distance in a block that has none.
    dynamic_size, fixed_size = len(dynamic) + (not distances), len(fixed) + 5 * (not distances)
    if len(data) < 65536 and (len(data) + 5) * 8 < min(dynamic_size, fixed_size):
        return append_stored(bits, data)
    return bits + (dynamic if dynamic_size < fixed_size else fixed)


def base64gzip(text: str) -> str:
    """A string compressed with gzip, in base64.

    Compressors are free to differ, and changed user data replaces a machine. So unlike the gzip
    module, this makes the same choices as Go's compress/flate, and gives Terraform's very bytes.
    """
    data = nfc(text).encode()
    tokens, bits, start = deflate_tokens(data), "", 0
    while block := list(itertools.islice(tokens, 16384)):
        end = start + sum(size for size, _ in block)
        bits, start = append_block(bits, block, data[start:end]), end
    bits = append_stored(append_stored(bits, b""), b"", is_last=True)
    deflated = bytes(int(byte[::-1], 2) for byte in re.findall(".{8}", bits))
    trailer = zlib.crc32(data).to_bytes(4, "little") + len(data).to_bytes(4, "little")
    return base64.b64encode(bytes.fromhex("1f8b08000000000000ff") + deflated + trailer).decode()
