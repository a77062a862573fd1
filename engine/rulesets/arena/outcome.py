"""How a finished battle is summed up."""

from collections.abc import Sequence
from math import inf

from engine.protocol.events import Seat
from engine.protocol.scene import Outcome, Standing
from engine.protocol.text import Series, phrase
from engine.rulesets.arena.fighter import Fighter
from engine.rulesets.arena.names import kit_name
from engine.rulesets.arena.state import State


def outcome_of(state: State) -> Outcome:
    sides = state.sides_standing
    winners = state.seats_of(*sides) if len(sides) == 1 else []
    if winners:
        names = Series(items=[state.fighters[seat].name for seat in winners])
        text = phrase("arena-outcome-win" if len(winners) == 1 else "arena-outcome-team-win", names=names)
    else:
        text = phrase("arena-outcome-draw", round=state.turn.round)
    return Outcome(winners=winners, text=text, standings=standings_of(state, winners))


def standings_of(state: State, winners: Sequence[Seat] = ()) -> list[Standing]:
    ranked = sorted(
        state.fighters, key=lambda it: (it.seat in winners, it.out_on or inf, it.damage_dealt), reverse=True
    )
    return [_standing(fighter) for fighter in ranked]


def _standing(fighter: Fighter) -> Standing:
    if fighter.out_on is None:
        fate = phrase("arena-fate-standing", hp=fighter.hp)
    else:
        fate = phrase("arena-fate-out", turn=fighter.out_on)
    return Standing(
        seat=fighter.seat,
        name=fighter.name,
        side=fighter.side,
        kit=kit_name(fighter),
        summary=phrase("arena-summary", fate=fate, damage=fighter.damage_dealt, kills=fighter.kills),
    )
