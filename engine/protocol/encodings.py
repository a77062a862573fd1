"""Tells which encoding a file that somebody has brought is in."""

from math import inf

from charset_normalizer import from_bytes

_RANKS = {"utf_8": 0, "utf_16": 1, "cp1251": 2, "utf_16_le": 3, "utf_16_be": 3}


def encoding_of(data: bytes) -> str | None:
    """A codec that decodes it and drops its BOM, or None if it is in none of the encodings.

    The library's own ranking is by how much like prose each reads, and a map is not prose. So none is dropped
    for looking odd, and the strictest is taken. Zeros in the text are the halves of UTF-16 with no BOM.
    """
    matches = from_bytes(data, cp_isolation=[*_RANKS], threshold=inf, preemptive_behaviour=False)
    best = min(matches, key=lambda match: ("\0" in str(match), _RANKS[match.encoding]), default=None)
    return None if best is None else best.encoding.replace("utf_8", "utf_8_sig")
