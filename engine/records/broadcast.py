"""A broadcast in the shape of a replay, and as a pack keeps it."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

from msgspec import Raw
from msgspec.json import decode
from msgspec.structs import replace

from engine.battle.broadcast.frames import Stills
from engine.battle.broadcast.stills import Still, bare_map
from engine.battle.log import numbered
from engine.protocol.codec import from_plain, to_json
from engine.protocol.patches import change_between, patched
from engine.protocol.text import phrase
from engine.records.replay import SHOWN, Frame, Replay, Viewpoint

BROADCAST = "broadcast"

PackedStills = list[tuple[int, Raw]]
"""Each still's entry, and its change from the one before."""


def broadcast_replay(stills: Iterator[Still], is_bare: bool) -> Replay:
    """Its first frame is the bare map, which is made from the first of the stills."""
    opening = next(stills)
    shown = chain([Still(bare_map(opening.scene))], () if is_bare else chain([opening], stills))
    return Replay([Viewpoint(BROADCAST, phrase("broadcast-name"))], BROADCAST, _frames(shown))


def packed_stills(stills: Stills) -> PackedStills:
    packed, earlier = PackedStills(), None
    for n, still in stills:
        packed.append((n, Raw(to_json(change_between(earlier, still)))))
        earlier = still
    return packed


def unpacked_stills(packed: PackedStills, start: int = 0) -> Stills:
    """Always with the last, as a battle may end in a round of which there is nothing to show."""
    plain: Any = None
    for n, change in packed:
        plain = patched(plain, decode(change))
        if n >= start or n == packed[-1][0]:
            yield n, from_plain(plain, Still)


def _frames(stills: Iterable[Still]) -> Iterator[Frame]:
    earlier, lines, cues = None, 0, 0
    for n, still in enumerate(stills):
        scene = still.scene
        changed = {name for name in SHOWN if not earlier or getattr(scene, name) != getattr(earlier, name)}
        events = [replace(cue, n=place) for place, cue in enumerate(still.cues, cues + 1)]
        yield Frame(n, scene, changed, numbered(still.lines, lines + 1), events)
        earlier, lines, cues = scene, lines + len(still.lines), cues + len(events)
