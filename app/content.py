"""`fogarena check`: reads a map, kits or an encounter as the bot would, and prints what it made of them."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from engine.protocol.refusal import Refusal
from engine.rulesets import RULESETS
from engine.uploads.decoding import MOST_BYTES, decoded
from engine.uploads.encounters import encounter_file, looks_like_encounter, read_encounter
from engine.uploads.reading import Reading, Rulesets, read_content
from engine.uploads.writing import as_toml
from locales.speaker import Speaker

SOUND, REFUSED = 0, 1


class BadContent(Exception):
    """Its message is one line for whoever typed the command."""


def check_file(path: Path, ruleset: str | None) -> int:
    """Gives the exit status."""
    try:
        with _explained(path):
            text = _text_of(path)
            if looks_like_encounter(text):
                encounter = read_encounter(text, path.name, _rulesets(ruleset), "Encounter")
                print(encounter_file(encounter).text.rstrip())
                print(
                    f"{path}: “{encounter.name}” is a sound encounter, for {encounter.rules}.",
                    file=sys.stderr,
                )
                return SOUND
        reading = read_file(path, ruleset)
    except BadContent as error:
        print(error, file=sys.stderr)
        return REFUSED
    ruleset, sections = next(iter(reading.sections.items()))
    print("\n".join(reading.rows) or as_toml(ruleset, reading.name, sections).rstrip())
    print(f"{path}: “{reading.name}” is sound, for {', '.join(reading.sections)}.", file=sys.stderr)
    return SOUND


def read_file(path: Path, ruleset: str | None) -> Reading:
    rulesets = _rulesets(ruleset)
    with _explained(path):
        return read_content(_text_of(path), path.name, rulesets, Speaker("en").say("content-unnamed"))


def _rulesets(ruleset: str | None) -> Rulesets:
    if ruleset is not None and ruleset not in RULESETS:
        raise BadContent(f"There are no rules called {ruleset!r}. There are: {', '.join(RULESETS)}.")
    return RULESETS if ruleset is None else {ruleset: RULESETS[ruleset]}


def _text_of(path: Path) -> str:
    with path.open("rb") as file:
        return decoded(file.read(MOST_BYTES + 1), path.name)


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadContent(f"{path} cannot be read: {error.strerror}.") from None
    except Refusal as refusal:
        raise BadContent(f"{path}: {Speaker('en')(refusal.reason)}") from None
