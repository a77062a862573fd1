"""Reads kits, weapons and scenes from TOML, and finds the line that a fault is on."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from engine.protocol.text import Text, phrase
from engine.rules.content import Flaw
from engine.uploads.errors import Unusable

Path = Sequence[str | int]

DEEPEST = 8
LONGEST_TEXT = 200
LONGEST_LIST = 60
GREATEST = 1_000_000

_KEY = r"""(?:[\w-]+|"[^"\n]*"|'[^'\n]*')"""
_DOTTED = rf"{_KEY}(?:[ \t]*\.[ \t]*{_KEY})*"
_HEADER = re.compile(rf"[ \t]*\[\[?[ \t]*({_DOTTED})[ \t]*\]")
_ASSIGNMENT = re.compile(rf"[ \t]*({_DOTTED})[ \t]*=")
_BOUNDS = {"greater_than": 1, "greater_than_equal": 0, "less_than": -1, "less_than_equal": 0}


def looks_like_toml(text: str) -> bool:
    """Neither a spreadsheet's `sep=;` nor a legend's `S = start` is a sign of it."""
    lines = (line for line in text.split("\n") if not line.lower().startswith("sep="))
    found = (_HEADER.match(line) or _ASSIGNMENT.match(line) for line in lines if "[" in line or "=" in line)
    return sum(len(match[1]) > 1 for match in found if match) > 1


class Tables:
    def __init__(self, text: str) -> None:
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
        wanted = [str(part) for part in path if not isinstance(part, int)]
        best, depth = None, 0
        for number, found in self._paths():
            shared = len(found) if wanted[: len(found)] == found else 0
            if found[: len(wanted)] == wanted:
                return number
            if shared > depth:
                best, depth = number, shared
        return best

    def refusal(self, path: Path, cause: Text) -> Unusable:
        return Unusable(cause, self.line_of(path))

    def misspelt(self, path: Path, known: Sequence[str]) -> Unusable:
        key = str(path[-1])
        nearest = get_close_matches(key.lower(), known, n=1, cutoff=0.5)
        if nearest:
            return self.refusal(path, phrase("content-misspelt", key=key[:40], nearest=nearest[0]))
        return self.refusal(path, phrase("content-unknown-key", key=key[:40], keys=", ".join(known)))

    def explained(self, invalid: ValidationError, sample: dict[str, Any]) -> Unusable:
        """`sample` is sound content, from which the right keys are learnt. A slip of spelling goes first."""
        errors = invalid.errors()
        error = next((error for error in errors if error["type"] == "extra_forbidden"), errors[0])
        path, flaw = [step for step in error["loc"] if step != "[key]"], error.get("ctx", {}).get("error")
        if error["type"] == "extra_forbidden":
            return self.misspelt(path, list(dict.fromkeys(_keys_at(sample, path[:-1]))))
        if isinstance(flaw, Flaw):
            return self.refusal(path or self._named_by(flaw), flaw.reason)
        return self.refusal(path, _cause(error, ".".join(map(str, path))[:80]))

    def _tamed(self, value: Any, path: Path) -> Any:
        """Whatever a ruleset allows, anything that it quotes must fit on one line of a message."""
        key = ".".join(map(str, path))[:80]
        if len(path) > DEEPEST:
            raise self.refusal(path, phrase("content-too-deep"))
        if isinstance(value, dict):
            return {name: self._tamed(part, [*path, name]) for name, part in value.items()}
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

    def _paths(self) -> Iterator[tuple[int, list[str]]]:
        table: list[str] = []
        for number, line in enumerate(self._lines, 1):
            if header := _HEADER.match(line):
                yield number, (table := _parts(header[1]))
            elif assignment := _ASSIGNMENT.match(line):
                yield number, [*table, *_parts(assignment[1])]

    def _syntax(self, message: str) -> Unusable:
        place = re.search(r"at line (\d+)", message)
        number = int(place[1]) if place else len(self._lines)
        line = self._lines[number - 1].strip()
        twice = "overwrite" in message or "twice" in message or "Duplicate" in message
        return Unusable(phrase("content-twice" if twice else "content-syntax", text=line[:60]), number)


def _parts(dotted: str) -> list[str]:
    return [part.strip("\"'") for part in re.findall(_KEY, dotted)]


def _keys_at(sample: object, path: Path) -> Iterator[str]:
    """A step that the sample lacks, such as a new entry's id, stands for all that it has there."""
    if not path:
        yield from sample if isinstance(sample, dict) else ()
    elif isinstance(sample, dict | list):
        children = list(sample.values()) if isinstance(sample, dict) else sample
        for child in [sample[path[0]]] if isinstance(sample, dict) and path[0] in sample else children:
            yield from _keys_at(child, path[1:])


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
