"""Writes a record as a file, and reads one however an editor has saved it since."""

import json
from typing import Any

from pydantic import ValidationError

from engine.protocol.encodings import encoding_of
from engine.records.record import RECORD_FORMAT, Record

_NOT_UNICODE = "is in neither UTF-8 nor UTF-16: save it as UTF-8"


class Unreadable(Exception):
    """Its text goes on from the file's name, as in "x.json is empty"."""


def written(record: Record) -> bytes:
    """An entry a line, and in ASCII, which no editor's choice of encoding can spoil."""
    head = json.dumps(record.model_dump(mode="json", exclude={"entries"}), indent=1).removesuffix("\n}")
    entries = ",\n".join(f"  {json.dumps(entry, separators=(',', ':'))}" for entry in record.entries)
    return f'{head},\n "entries": [\n{entries}\n ]\n}}\n'.encode()


def read(data: bytes) -> Record:
    value = _parsed(data)
    if not isinstance(value, dict) or "format" not in value:
        raise Unreadable("is not a battle's record: it is JSON of some other kind")
    if type(value["format"]) is not int:
        raise Unreadable("has a 'format' that is not written as a whole number: get the file again")
    if value["format"] > RECORD_FORMAT:
        raise Unreadable(f"is of format {value['format']}, which needs a later version of Fog Arena")
    try:
        return Record.model_validate(value)
    except ValidationError as error:
        problem = error.errors()[0]
        how = "missing" if problem["type"] == "missing" else "malformed"
        raise Unreadable(f"is not a battle's record: its {problem['loc'][0]!r} is {how}") from None


def _parsed(data: bytes) -> Any:
    encoding = encoding_of(data)
    text = data.decode(encoding or "ascii", errors="replace").strip()
    if not text:
        raise Unreadable("is empty")
    if not text.startswith(("{", "[")):
        raise Unreadable("is not a battle's record: it is not JSON")
    # JSON is Unicode. Another code page taken for cp1251 would make an honest record look tampered with.
    if encoding in (None, "cp1251"):
        raise Unreadable(_NOT_UNICODE)
    try:
        value = json.loads(text, object_pairs_hook=_unambiguous)
        # Half of a surrogate pair is legal in JSON, and cannot be hashed.
        json.dumps(value, ensure_ascii=False).encode()
    except json.JSONDecodeError as error:
        if error.msg.startswith("Unterminated") or not any(mark in text[error.pos :] for mark in ",]}"):
            raise Unreadable("is cut short: get the whole file again") from None
        raise Unreadable(f"is not valid JSON at line {error.lineno}, column {error.colno}") from None
    except UnicodeError:
        raise Unreadable(_NOT_UNICODE) from None
    except (ValueError, RecursionError):
        raise Unreadable("is not a battle's record: it is JSON of some other kind") from None
    return value


def _unambiguous(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Or a reader could be shown one value while another is checked."""
    value = dict(pairs)
    if len(value) < len(pairs):
        raise Unreadable("has the same key twice in one object")
    return value
