"""A company on paper, ready-made or built, and how much of it takes the field."""

from collections import Counter
from typing import NamedTuple

from engine.protocol.text import Text, phrase
from engine.rulesets.frames.content import FEWEST_FRAMES, MOST_FRAMES, Content
from engine.rulesets.frames.pieces import Make
from engine.rulesets.frames.systems import RANGES, Loadout, is_legal, loadout_of, systems_in

BASES = {1: 3, 2: 3, 3: 2, 4: 2, 5: 1}
"""For each player, by their number. One plays alone only against the GM."""

_BARE = "0"


class Blueprint(NamedTuple):
    make: Make
    loadout: Loadout


class Roster(NamedTuple):
    name: Text
    frames: list[Blueprint]


def fielded(frames: list[Blueprint], players: int) -> list[Blueprint]:
    """Companies of 4, 5 and 6 field 3, 4 and 5 with three players, and 3, 4 and 4 with more."""
    return frames if players <= 2 else frames[: min(len(frames) - 1, 5 if players == 3 else 4)]


def size_of(frames: list[Blueprint]) -> tuple[int, int]:
    return len(frames), sum(len(frame.loadout) for frame in frames)


def roster_of(content: Content, kit: str) -> Roster:
    """From a ready company's id, or a built one's code."""
    if ready := content.kits.get(kit):
        frames = [blueprint_of(content, design) for design in ready.frames]
        return Roster(ready.called(f"frames-kit-{kit}"), frames)
    frames = [Blueprint(make_like(content, loadout), loadout) for loadout in decoded(kit)]
    return Roster(phrase("frames-built"), frames)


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


def decoded(code: str) -> list[Loadout]:
    """Empty unless it is a legal company's one and only code."""
    loadouts = [loadout_of(systems_in(part)) for part in code.split(".", MOST_FRAMES)]
    is_company = FEWEST_FRAMES <= len(loadouts) <= MOST_FRAMES and all(map(is_legal, loadouts))
    return loadouts if is_company and encoded(loadouts) == code else []
