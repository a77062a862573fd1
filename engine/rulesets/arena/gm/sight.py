"""The GM's last word on who sees whom."""

from engine.protocol.refusal import Refusal
from engine.protocol.text import Text, phrase
from engine.rules.contract import Amendment
from engine.rulesets.arena.fighter import Fighter
from engine.rulesets.arena.names import ruling_name
from engine.rulesets.arena.state import Ruling, State
from engine.rulesets.arena.watch import lose_track


def overrule(state: State, unit: Fighter, player: Fighter, seen: bool | None) -> Amendment:
    """None lifts the ruling that there is. A new one takes the place of any other for the same side."""
    if unit.side == player.side:
        raise Refusal("arena-refusal-same-side")
    old = state.ruling_on(unit, player.side)
    if seen is None and old is None:
        raise Refusal("arena-refusal-no-such-ruling", unit=unit.name, name=player.name)
    new = None if seen is None else Ruling(unit=unit.seat, player=player.seat, side=player.side, seen=seen)
    state.rulings = [ruling for ruling in (*state.rulings, new) if ruling and ruling is not old]
    if seen is False:
        lose_track(state, player.side, unit)
    return Amendment(_worded(state, old), _worded(state, new), public=None)


def _worded(state: State, ruling: Ruling | None) -> Text:
    if ruling is None:
        return phrase("arena-sight-by-the-rules")
    return ruling_name(ruling.seen, state.fighters[ruling.player].name)
