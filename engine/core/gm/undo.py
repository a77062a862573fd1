"""Takes back the latest actions and overrides, by playing the log again without them."""

from collections.abc import Sequence

from engine.core import moves
from engine.core.events import PUBLIC, Viewer
from engine.core.log import Entry
from engine.core.referee import Referee
from engine.core.refusal import Refusal
from engine.core.text import PlayerName, Series, Text, phrase

_FIXES_DICE = "gm_roll"


def undoable(log: Sequence[Entry], count: int) -> list[Entry]:
    """The latest entries that can be taken back, oldest first."""
    standing = moves.standing_entries(log)[1:]
    deeds = [it for it in standing if it.action == _FIXES_DICE or moves.changes_state(it.action, it.args)]
    if len(deeds) < count:
        raise Refusal("gm-refusal-too-few-to-undo", count=len(deeds))
    return deeds[-count:]


def is_quiet(undone: Sequence[Entry]) -> bool:
    """Rulings on sight are not announced, nor is taking back only those, unless dice go with them."""
    return all(entry.override and not entry.override.alters and not entry.dice for entry in undone)


def take_back(referee: Referee, log: Sequence[Entry], undone: Sequence[Entry], now: float) -> list[Viewer]:
    """Says who has already seen any of it. The dice stay spent."""
    rules, battle = referee.rules, referee.battle
    numbers = {entry.n for entry in undone}
    try:
        state = moves.rebuilt(rules, [it for it in moves.standing_entries(log) if it.n not in numbers])
    except moves.Diverged:
        raise Refusal("gm-refusal-rules-changed") from None
    witnesses = [viewer for viewer in (PUBLIC, *range(battle.seats)) if _saw(referee, viewer, undone, state)]
    referee.state = state
    # To take back an amendment leaves the order that it amended waiting.
    amends = bool(battle.held) and battle.held[-1].n < undone[0].n
    if not (is_quiet(undone) or amends):
        battle.clocks.restore(undone[0].clocks, now)
        battle.held = []
    if any(entry.action == _FIXES_DICE for entry in undone):
        battle.fixed_dice.clear()
    return witnesses


def seen_by(witnesses: Sequence[Viewer]) -> Text:
    if PUBLIC in witnesses:
        return phrase("gm-undo-seen-by-all")
    names = Series(items=[PlayerName(seat=seat) for seat in witnesses])
    return phrase("gm-undo-seen-by", names=names) if witnesses else phrase("gm-undo-unseen")


def _saw(referee: Referee, viewer: Viewer, undone: Sequence[Entry], earlier: object) -> bool:
    if any(entry.seat == viewer or any(viewer in it.audience for it in entry.events) for entry in undone):
        return True
    then, now = (referee.rules.scene(state, viewer).model_dump_json() for state in (earlier, referee.state))
    return bool(then != now)
