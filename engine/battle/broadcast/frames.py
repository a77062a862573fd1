"""Makes the broadcast from the stills in a log, without the rules."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from engine.battle.broadcast.schedule import Due
from engine.battle.broadcast.stills import Still, bare_broadcast, joined, lateness
from engine.battle.feed import LINES_KEPT
from engine.battle.holders import Substitution, credited, former_holders
from engine.battle.log import GM_PREFIX, numbered
from engine.battle.scoreboard import round_in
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
    """One for each moment at which spectators saw the battle move on, with all that was done unseen before.

    So an Arena turn is one still, which does not tell how many orders it took, nor what ended it.
    """
    scene: Scene | None = None
    n, unseen = 0, None
    for n, still in _of_play(stored, undone):
        whole = joined(unseen, still) if unseen else still
        unseen = whole if whole.is_unseen else None
        if not unseen and (whole.lines or whole.cues or whole.scene != scene):
            scene = whole.scene
            yield n, whole
    if unseen and (unseen.lines or unseen.cues or scene is None):  # The GM ended the battle in mid-turn.
        yield n, unseen


def _of_play(stored: Iterable[bytes], undone: Sequence[tuple[int, int]]) -> Iterator[tuple[int, Still]]:
    """Those of the entries that stand, but for a GM's edits of which the journal says nothing.

    What such an edit has moved is seen with the next.
    """
    round_ = None
    for entry in (from_json(each, _Skimmed) for each in stored):
        if not entry.still or any(first <= entry.n < undo for first, undo in undone):
            continue
        still = from_json(entry.still, Still)
        is_same_round, round_ = round_ == round_in(still.scene), round_in(still.scene)
        if not entry.action.startswith(GM_PREFIX):
            yield entry.n, still
        elif still.lines or not is_same_round:
            yield entry.n, replace(still, cues=[cue for cue in still.cues if cue.kind != "move"])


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
