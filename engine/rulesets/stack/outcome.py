"""How a finished battle is summed up."""

from collections import Counter
from collections.abc import Sequence
from math import inf

from engine.protocol.events import Seat
from engine.protocol.scene import Outcome, Standing
from engine.protocol.text import Series, phrase
from engine.rulesets.stack.fighter import Fighter
from engine.rulesets.stack.names import kit_name
from engine.rulesets.stack.state import State


def outcome_of(state: State) -> Outcome:
    melee, health = state.melee, Counter[int]()
    for fighter in melee.stack:
        health[fighter.side] += fighter.hp
    best = [side for side in health if health[side] == max(health.values())]
    # Flight loses, however one's side fares.
    winners = [it.seat for it in melee.fighters if [it.side] == best and it.fate != "fled"]
    names = Series(items=[melee.fighters[seat].name for seat in winners])
    if not winners:
        text = phrase("stack-outcome-draw" if health else "stack-outcome-deserted", round=melee.round.number)
    elif len(health) > 1:
        text = phrase("stack-outcome-on-health", names=names, round=melee.round.number)
    else:
        text = phrase("stack-outcome-win" if len(winners) == 1 else "stack-outcome-team-win", names=names)
    return Outcome(winners=winners, text=text, standings=standings_of(state, winners))


def standings_of(state: State, winners: Sequence[Seat] = ()) -> list[Standing]:
    ranked = sorted(
        state.melee.fighters,
        key=lambda it: (
            it.seat in winners,
            it.out_in or inf,
            state.health(it.seat),
            state.dealt.get(it.seat, 0),
        ),
        reverse=True,
    )
    return [_standing(state, fighter) for fighter in ranked]


def _standing(state: State, fighter: Fighter) -> Standing:
    if fighter.out_in is None:
        fate = phrase("stack-health-left", hp=state.health(fighter.seat))
    else:
        fate = phrase(f"stack-fate-{fighter.fate}", round=fighter.out_in)
    return Standing(
        seat=fighter.seat,
        name=fighter.name,
        side=fighter.side,
        kit=kit_name(fighter.kit_id, fighter.kit),
        summary=phrase("stack-summary", fate=fate, damage=state.dealt.get(fighter.seat, 0)),
    )
