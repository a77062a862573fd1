"""Turns a text file into the plain text that the readers of maps and tables take."""

import re
import unicodedata

from engine.protocol.encodings import encoding_of
from engine.protocol.text import phrase
from engine.uploads.errors import Unusable, too_large

MOST_BYTES = 256 * 1024
LONGEST_LINE = 5000
"""Parsing TOML and normalising Unicode both take time by the square of it."""

_EMOJI_JOINER = "\u200d"


def decoded(data: bytes) -> str:
    if len(data) > MOST_BYTES:
        raise too_large(MOST_BYTES)
    if (encoding := encoding_of(data)) is None:
        raise Unusable(phrase("content-not-text"))
    return tidied(data.decode(encoding))


def tidied(text: str) -> str:
    """With plain line ends, and without what copying leaves behind: invisible characters and code fences."""
    if len(text) > 2 * MOST_BYTES:
        raise too_large(MOST_BYTES)
    text = text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    if any(unicodedata.category(char) == "Cc" for char in set(text) - set("\n\t")):
        raise Unusable(phrase("content-not-text"))
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > LONGEST_LINE:
            raise Unusable(phrase("content-long-line", most=LONGEST_LINE), number)
    invisible = (char for char in set(text) - {_EMOJI_JOINER} if unicodedata.category(char) == "Cf")
    text = text.translate(dict.fromkeys(map(ord, invisible))).replace("\xa0", " ")
    return re.sub(r"(?m)^ *```\w* *$", "", unicodedata.normalize("NFC", text))
