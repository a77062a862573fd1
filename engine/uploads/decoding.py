"""Turns a file's bytes into text."""

import json
import re
import unicodedata

from engine.protocol.text import phrase
from engine.uploads.errors import Unusable, too_large

MOST_BYTES = 256 * 1024
LONGEST_LINE = 5000
"""Parsing TOML and normalising Unicode both take time by the square of it."""

_EMOJI_JOINER = "\u200d"
_WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_WORKBOOK_ENDINGS = (".xls", ".xlsx", ".xlsm", ".xlsb", ".ods", ".numbers")


def check_cover(file_name: str, size: int) -> None:
    """What can be told without reading the file."""
    if file_name.lower().endswith(_WORKBOOK_ENDINGS):
        raise Unusable(phrase("content-workbook"))
    if size > MOST_BYTES:
        raise too_large(MOST_BYTES)


def decoded(data: bytes, file_name: str = "") -> str:
    """With plain line ends, and without what copying leaves behind: invisible characters and code fences."""
    check_cover(file_name, len(data))
    if data.startswith(_WORKBOOK_MARKS):
        raise Unusable(phrase("content-workbook"))
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        text = data.decode("cp1251", errors="replace")
    text = text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    if any(unicodedata.category(char) == "Cc" for char in set(text) - set("\n\t")):
        raise Unusable(phrase("content-not-text"))
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > LONGEST_LINE:
            raise Unusable(phrase("content-long-line", most=LONGEST_LINE), number)
    invisible = (char for char in set(text) - {_EMOJI_JOINER} if unicodedata.category(char) == "Cf")
    text = text.translate(dict.fromkeys(map(ord, invisible))).replace("\xa0", " ")
    return re.sub(r"(?m)^ *```\w* *$", "", text)
