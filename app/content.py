"""`fogarena check`: reads a map, kits or an encounter as the bot would, and prints what it made of them."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from engine.protocol.refusal import Refusal
from engine.rulesets import RULESETS
from engine.uploads.encounters import encounter_file, looks_like_encounter, read_encounter
from engine.uploads.reading import Reading, Rulesets, read_content
from engine.uploads.writing import as_toml
from engine.workbooks.opening import MOST_WORKBOOK_BYTES, Opened, opened
from locales.speaker import Speaker

SOUND, REFUSED = 0, 1


class BadContent(Exception):
    """Its message is one line for whoever typed the command."""


def check_file(path: Path, ruleset: str | None, sheet: str = "") -> int:
    """Gives the exit status."""
    try:
        rulesets = _rulesets(ruleset)
        with _explained(path):
            file = _opened(path, sheet)
            check = _check_encounter if looks_like_encounter(file.text) else _check_content
            print(f"{path}: {check(file, rulesets)}", file=sys.stderr)
    except BadContent as error:
        print(error, file=sys.stderr)
        return REFUSED
    return SOUND


def read_file(path: Path, ruleset: str | None) -> Reading:
    rulesets = _rulesets(ruleset)
    with _explained(path):
        return _content(_opened(path), rulesets)


def _check_encounter(file: Opened, rulesets: Rulesets) -> str:
    encounter = read_encounter(file.text, file.name, rulesets, "Encounter")
    print(encounter_file(encounter).text.rstrip())
    return f"“{encounter.name}” is a sound encounter, for {encounter.rules}."


def _check_content(file: Opened, rulesets: Rulesets) -> str:
    reading = _content(file, rulesets)
    ruleset, sections = next(iter(reading.sections.items()))
    print("\n".join(reading.rows) or as_toml(ruleset, reading.name, sections).rstrip())
    verdict = f"“{reading.name}” is sound, for {', '.join(reading.sections)}."
    return "\n".join([verdict, *map(Speaker("en"), [*file.notes, *reading.notes])])


def _content(file: Opened, rulesets: Rulesets) -> Reading:
    return read_content(file.text, file.name, rulesets, Speaker("en").say("content-unnamed"))


def _rulesets(ruleset: str | None) -> Rulesets:
    if ruleset is not None and ruleset not in RULESETS:
        raise BadContent(f"There are no rules called {ruleset!r}. There are: {', '.join(RULESETS)}.")
    return RULESETS if ruleset is None else {ruleset: RULESETS[ruleset]}


def _opened(path: Path, sheet: str = "") -> Opened:
    with path.open("rb") as file:
        return opened(file.read(MOST_WORKBOOK_BYTES + 1), path.name, sheet)


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadContent(f"{path} cannot be read: {error.strerror}.") from None
    except Refusal as refusal:
        raise BadContent(f"{path}: {Speaker('en')(refusal.reason)}") from None
