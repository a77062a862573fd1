"""Reads kits, weapons and scenes from TOML, and finds the line that a fault is on."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from difflib import get_close_matches
from functools import reduce
from operator import getitem
from typing import Any

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from engine.protocol.text import Text, phrase
from engine.rules.content import Flaw
from engine.uploads.errors import Unusable
from engine.uploads.schemas import keys_at, range_at

Path = Sequence[str | int]

DEEPEST = 8
LONGEST_TEXT = 200
LONGEST_LIST = 60
GREATEST = 1_000_000
NEAR = 0.75
"""How alike two keys must be for one to be a slip for the other: about one letter in four may differ."""

_KEY = r"""(?:[\w-]+|"[^"\n]*"|'[^'\n]*')"""
_DOTTED = rf"{_KEY}(?:[ \t]*\.[ \t]*{_KEY})*"
_HEADER = re.compile(rf"[ \t]*\[\[?[ \t]*({_DOTTED})[ \t]*\]")
_ASSIGNMENT = re.compile(rf"[ \t]*({_DOTTED})[ \t]*=")
_ENDINGS = ("", "]", "]}", "]}]", "]}]}")
"""What closes a value that is cut off after a line."""
_LONG_QUOTES = ('"""', "'''")
_BOUNDS = {"greater_than": 1, "greater_than_equal": 0, "less_than": -1, "less_than_equal": 0}
_NOT_WHOLE = ("int_type", "int_parsing", "int_from_float")


def looks_like_toml(text: str) -> bool:
    """Neither a spreadsheet's `sep=;` nor a legend's `S = start` is a sign of it."""
    lines = (line for line in text.split("\n") if not line.lower().startswith("sep="))
    found = (_HEADER.match(line) or _ASSIGNMENT.match(line) for line in lines if "[" in line or "=" in line)
    return sum(len(match[1]) > 1 for match in found if match) > 1


class Tables:
    def __init__(self, text: str, long_texts: Sequence[str] = ()) -> None:
        """The texts under the keys `long_texts` keep their lines, and their length is not checked here."""
        self._long_texts = long_texts
        self._lines = text.split("\n")
        for number, path in self._paths():
            if len(path) > DEEPEST:
                raise Unusable(phrase("content-too-deep"), number)
        try:
            data = tomllib.loads(text)
        except (ValueError, RecursionError) as error:
            raise self._syntax(str(error)) from None
        self.data: dict[str, Any] = self._tamed(data, [])

    def line_of(self, path: Path) -> int | None:
        """Where the most of a path is spelled out."""
        wanted, best, depth = list(path), None, 0
        for number, found in self._paths():
            if found[: len(wanted)] == wanted:
                return number
            if wanted[: len(found)] == found and len(found) > depth:
                best, depth = number, len(found)
        if best and _ASSIGNMENT.match(self._lines[best - 1]):
            return best + _place_within(self._lines[best - 1 : best + LONGEST_LIST], wanted[depth:])
        return best

    def first_line_of_text(self, key: str) -> int:
        """TOML leaves out a line break that follows the opening quotes."""
        number = self.line_of([key]) or 1
        return number + self._lines[number - 1].endswith(_LONG_QUOTES)

    def refusal(self, path: Path, cause: Text) -> Unusable:
        return Unusable(cause, self.line_of(path))

    def misspelt(self, path: Path, known: Sequence[str]) -> Unusable:
        key = str(path[-1])
        nearest = get_close_matches(key.lower(), known, n=1, cutoff=NEAR)
        if nearest:
            return self.refusal(path, phrase("content-misspelt", key=key[:40], nearest=nearest[0]))
        return self.refusal(path, phrase("content-unknown-key", key=key[:40], keys=", ".join(known)))

    def explained(self, invalid: ValidationError, model: type[BaseModel]) -> Unusable:
        """A slip of spelling goes first."""
        errors = invalid.errors()
        error = next((error for error in errors if error["type"] == "extra_forbidden"), errors[0])
        path, flaw = [step for step in error["loc"] if step != "[key]"], error.get("ctx", {}).get("error")
        if error["type"] == "extra_forbidden":
            return self.misspelt(path, keys_at(model, path[:-1]))
        if isinstance(flaw, Flaw):
            return self.refusal([*path, *flaw.path] or self._named_by(flaw), flaw.reason)
        key = ".".join(step for step in path if isinstance(step, str))[:80]
        if error["type"] in (*_BOUNDS, *_NOT_WHOLE) and (bounds := range_at(model, path)):
            cause = "content-out-of-range" if error["type"] in _BOUNDS else "content-not-whole"
            return self.refusal(path, phrase(cause, key=key, least=str(bounds[0]), most=str(bounds[1])))
        return self.refusal(path, _cause(error, key))

    def _tamed(self, value: Any, path: Path) -> Any:
        """Whatever a ruleset allows, anything that it quotes must fit on one line of a message."""
        key = ".".join(map(str, path))[:80]
        if len(path) > DEEPEST:
            raise self.refusal(path, phrase("content-too-deep"))
        if isinstance(value, dict):
            return {name: self._tamed(part, [*path, name]) for name, part in value.items()}
        if isinstance(value, str) and key in self._long_texts:
            return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", " ", value)
        most = LONGEST_TEXT if isinstance(value, str) else LONGEST_LIST
        if isinstance(value, str | list) and len(value) > most:
            raise self.refusal(path, phrase("content-length", key=key, way="long", limit=most))
        if isinstance(value, list):
            return [self._tamed(part, [*path, place]) for place, part in enumerate(value)]
        if isinstance(value, str):
            return " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", value).split())
        return max(-GREATEST, min(value, GREATEST)) if type(value) is int else value

    def _named_by(self, flaw: Flaw) -> Path:
        entries = (
            (name, key) for name, section in self.data.items() if isinstance(section, dict) for key in section
        )
        return next((path for path in entries if path[1] in flaw.reason.args.values()), ())

    def _paths(self) -> Iterator[tuple[int, list[str | int]]]:
        """Each table that is headed [[like.this]] is the next in a list, and its path has its place there."""
        table: list[str | int] = []
        listed: Counter[tuple[str | int, ...]] = Counter()
        open_quotes = None
        for number, line in enumerate(self._lines, 1):
            if open_quotes:
                open_quotes = None if open_quotes in line else open_quotes
            elif header := _HEADER.match(line):
                table, parts = [], _parts(header[1])
                for depth, part in enumerate(parts[: DEEPEST + 1], 1):
                    table.append(part)
                    if depth == len(parts) and line.lstrip().startswith("[["):
                        listed[tuple(table)] += 1
                    if count := listed[tuple(table)]:
                        table.append(count - 1)
                yield number, table
            elif assignment := _ASSIGNMENT.match(line):
                open_quotes = next((quotes for quotes in _LONG_QUOTES if line.count(quotes) == 1), None)
                yield number, [*table, *_parts(assignment[1])]

    def _syntax(self, message: str) -> Unusable:
        place = re.search(r"at line (\d+)", message)
        number = int(place[1]) if place else len(self._lines)
        line = self._lines[number - 1].strip()
        twice = "overwrite" in message or "twice" in message or "Duplicate" in message
        return Unusable(phrase("content-twice" if twice else "content-syntax", text=line[:60]), number)


def _parts(dotted: str) -> list[str]:
    return [part.strip("\"'") for part in re.findall(_KEY, dotted)]


def _place_within(lines: Sequence[str], path: Path) -> int:
    """How many lines further down than its key a part of a value is, which may be a list of several lines."""
    value = ["value =" + lines[0].partition("=")[2], *lines[1:]]
    for count in range(1, len(value) + 1):
        for ending in _ENDINGS:
            with suppress(ValueError, LookupError, TypeError):
                reduce(getitem, path, tomllib.loads("\n".join([*value[:count], ending]))["value"])
                return count - 1
    return 0


def _cause(error: ErrorDetails, key: str) -> Text:
    kind, context = error["type"], error.get("ctx", {})
    if kind == "missing":
        return phrase("content-missing", key=key)
    if kind in _BOUNDS:
        limit = next(iter(context.values()))
        limit = str(limit + _BOUNDS[kind] if isinstance(limit, int) else limit)
        return phrase(
            "content-too-low" if kind.startswith("greater") else "content-too-high", key=key, limit=limit
        )
    if kind in ("literal_error", "enum"):
        return phrase("content-not-one-of", key=key, values=context["expected"].replace("' or '", "', '"))
    if kind.endswith(("too_long", "too_short")):
        return phrase("content-length", key=key, way=kind.rpartition("_")[2], limit=_length_limit(context))
    expected = kind.partition("_")[0]
    return phrase(
        "content-wrong-kind", key=key, expected=expected.replace("model", "dict").replace("tuple", "list")
    )


def _length_limit(context: dict[str, Any]) -> int:
    return int(context.get("max_length", context.get("min_length", 0)))
