"""`fogarena check`: reads a group's own map or kits as the bot would, and prints what it made of them."""

import sys
from pathlib import Path

from engine.protocol.refusal import Refusal
from engine.rulesets import RULESETS
from engine.uploads.decoding import MOST_BYTES, decoded
from engine.uploads.reading import Reading, read_content
from engine.uploads.writing import as_toml
from locales.speaker import Speaker

SOUND, REFUSED = 0, 1


class BadContent(Exception):
    """Its message is one line for whoever typed the command."""


def check_file(path: Path, ruleset: str | None) -> int:
    """Gives the exit status."""
    try:
        reading = read_file(path, ruleset)
    except BadContent as error:
        print(error, file=sys.stderr)
        return REFUSED
    ruleset, sections = next(iter(reading.sections.items()))
    print("\n".join(reading.rows) or as_toml(ruleset, reading.name, sections).rstrip())
    print(f"{path}: “{reading.name}” is sound, for {', '.join(reading.sections)}.", file=sys.stderr)
    return SOUND


def read_file(path: Path, ruleset: str | None) -> Reading:
    if ruleset is not None and ruleset not in RULESETS:
        raise BadContent(f"There are no rules called {ruleset!r}. There are: {', '.join(RULESETS)}.")
    speaker = Speaker("en")
    try:
        with path.open("rb") as file:
            text = decoded(file.read(MOST_BYTES + 1), path.name)
        rulesets = RULESETS if ruleset is None else {ruleset: RULESETS[ruleset]}
        return read_content(text, path.name, rulesets, speaker.say("content-unnamed"))
    except OSError as error:
        raise BadContent(f"{path} cannot be read: {error.strerror}.") from None
    except Refusal as refusal:
        raise BadContent(f"{path}: {speaker(refusal.reason)}") from None
