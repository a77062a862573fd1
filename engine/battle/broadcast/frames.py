"""Makes the broadcast from the stills in a log, without the rules."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from engine.battle.broadcast.schedule import Due
from engine.battle.broadcast.stills import Still, bare_broadcast, lateness
from engine.battle.holders import Substitution, credited, former_holders
from engine.battle.log import GM_PREFIX, numbered
from engine.battle.scoreboard import round_in
from engine.battle.state import LINES_KEPT
from engine.protocol.codec import from_json
from engine.protocol.scene import Scene
from engine.protocol.text import phrase
from engine.protocol.watching import Broadcast

CUES_SHOWN = 40

Stills = Iterable[tuple[int, Still]]
"""Each with the number of its entry, which must not be shown: the gaps would count the hidden actions."""


class _Skimmed(Struct):
    n: int
    action: str
    still: str = ""


def stills_in(stored: Iterable[bytes], undone: Sequence[tuple[int, int]]) -> Iterator[tuple[int, Still]]:
    """Those of the entries that stand, and have something new to show.

    A GM's edit of which the journal says nothing has none of its own. What it moved is seen with the next.
    """
    scene: Scene | None = None
    for entry in (from_json(each, _Skimmed) for each in stored):
        if not entry.still or any(first <= entry.n < undo for first, undo in undone):
            continue
        still = from_json(entry.still, Still)
        if entry.action.startswith(GM_PREFIX):
            still = replace(still, cues=[cue for cue in still.cues if cue.kind != "move"])
            is_news = bool(still.lines) or scene is None or round_in(scene) != round_in(still.scene)
        else:
            is_news = bool(still.lines or still.cues) or still.scene != scene
        if is_news:
            scene = still.scene
            yield entry.n, still


def as_it_was(stills: Stills, substitutions: Sequence[Substitution]) -> Iterator[Still]:
    """With whoever held each seat at the time."""
    return (credited(still, former_holders(substitutions, n)) for n, still in stills)


def latest(stills: Stills, due: Due, delay: int, substitutions: Sequence[Substitution]) -> Broadcast:
    """What a view shows. `stills` are those of the round that is due, or the opening's if none is."""
    shown = [*as_it_was(stills, substitutions)]
    if due.round is None:
        return bare_broadcast(shown[0].scene, delay)
    lines = [line for still in shown for line in still.lines][-LINES_KEPT:]
    cues = [cue for still in shown for cue in still.cues][-CUES_SHOWN:]
    events = [replace(cue, n=n) for n, cue in enumerate(cues, 1)]
    caption = phrase(
        "broadcast-after" if due.round else "broadcast-opening", round=due.round, late=lateness(delay)
    )
    caption = phrase("broadcast-whole") if due.is_whole else caption
    return Broadcast(delay, caption, shown[-1].scene, due.round, numbered(lines, 1), events)
