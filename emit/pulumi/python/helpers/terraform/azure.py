import base64
import struct
from typing import Any

from .values import as_map, fail


def unique_string(*parts: str) -> str:
    """The 13 letters and digits of Azure's uniqueString: a 64-bit MurmurHash, in base 32."""
    mask = 0xFFFFFFFF

    def rotate(x: int, bits: int) -> int:
        return (x << bits & mask) | (x & mask) >> (32 - bits)

    def scramble(x: int) -> int:
        x = (x ^ x >> 16) * 0x85EBCA6B & mask
        x = (x ^ x >> 13) * 0xC2B2AE35 & mask
        return x ^ x >> 16

    text = "-".join(parts).encode()
    low = high = 0
    for at in range(0, len(text), 8):
        first, second = struct.unpack("<II", text[at : at + 8].ljust(8, b"\0"))
        low ^= rotate(first * 0x239B961B, 15) * 0xAB0E9789 & mask
        second = rotate(second * 0xAB0E9789, 17) * 0x239B961B & mask
        if at + 8 > len(text):
            high ^= second
        else:
            low = ((rotate(low, 19) + high) * 5 + 0x561CCD1B) & mask
            high = ((rotate(high ^ second, 13) + low) * 5 + 0x0BCAA747) & mask
    low = ((low ^ len(text)) + (high ^ len(text))) & mask
    high = scramble(((high ^ len(text)) + low) & mask)
    low = (scramble(low) + high) & mask
    return base64.b32encode(struct.pack(">II", (high + low) & mask, low))[:13].decode().lower()


def given_with_keys(value: Any, name: str, *known: str) -> bool:
    """Whether an object is given. It fails on a key that the SDK has no place for."""
    if value is not None and not set(as_map(value)) <= set(known):
        fail(f"{name} may only have the keys {', '.join(known)}")
    return value is not None
