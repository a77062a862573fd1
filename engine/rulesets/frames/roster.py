"""A company on paper, ready-made or built, and how much of it takes the field."""

import re
from collections import Counter
from typing import NamedTuple, TypeVar

from engine.protocol.text import Text, phrase
from engine.rulesets.frames.content import FEWEST_FRAMES, MOST_FRAMES, Content
from engine.rulesets.frames.pieces import Make
from engine.rulesets.frames.systems import LETTERS, RANGES, Loadout, is_legal, loadout_of, systems_in

BASES = {1: 3, 2: 3, 3: 2, 4: 2, 5: 1}
"""For each player, by their number. One plays alone only against the GM."""

_BARE = "0"
_FRAME = rf"(?:{_BARE}|[{''.join(LETTERS.values())}]+)"
_CODE = re.compile(rf"{_FRAME}(?:\.{_FRAME}){{{FEWEST_FRAMES - 1},{MOST_FRAMES - 1}}}")

_Listed = TypeVar("_Listed")


class Blueprint(NamedTuple):
    make: Make
    loadout: Loadout


class Roster(NamedTuple):
    name: Text
    frames: list[Blueprint]


def fielded(frames: list[_Listed], players: int) -> list[_Listed]:
    """Companies of 4, 5 and 6 field 3, 4 and 5 with three players, and 3, 4 and 4 with more."""
    return frames if players <= 2 else frames[: min(len(frames) - 1, 5 if players == 3 else 4)]


def roster_of(content: Content, kit: str) -> Roster:
    """From a ready company's id, or a built one's code."""
    if ready := content.kits.get(kit):
        return Roster(
            ready.called(f"frames-kit-{kit}"), [blueprint_of(content, design) for design in ready.frames]
        )
    loadouts = decoded(kit)
    assert loadouts is not None
    return Roster(
        phrase("frames-built"), [Blueprint(make_like(content, loadout), loadout) for loadout in loadouts]
    )


def blueprint_of(content: Content, design: str) -> Blueprint:
    return Blueprint(Make(design, content.frames[design].name), content.frames[design].loadout)


def make_like(content: Content, loadout: Loadout) -> Make:
    """A built frame is named after the design that it differs from least, in weapons above all."""
    own = Counter(systems_in(loadout))

    def difference(design: str) -> tuple[int, int]:
        other = Counter(content.frames[design].systems)
        return len((own.keys() ^ other.keys()) & set(RANGES)), ((own - other) + (other - own)).total()

    return blueprint_of(content, min(content.frames, key=difference)).make


def encoded(loadouts: list[Loadout]) -> str:
    return ".".join(loadout or _BARE for loadout in loadouts)


def decoded(code: str) -> list[Loadout] | None:
    """None unless it is a legal company's one and only code."""
    if not _CODE.fullmatch(code):
        return None
    loadouts = [loadout_of(systems_in(part)) for part in code.split(".")]
    return loadouts if all(map(is_legal, loadouts)) and encoded(loadouts) == code else None
