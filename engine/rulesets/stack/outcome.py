"""How a finished battle is summed up."""

from collections import Counter
from collections.abc import Sequence
from math import inf

from engine.protocol.events import Seat
from engine.protocol.scene import Outcome, Standing
from engine.protocol.text import Text, phrase
from engine.rules.toolkit.exits import exit_of
from engine.rules.toolkit.sides import names_of, sole_leader, standing, victory
from engine.rulesets.stack.fighter import Fighter
from engine.rulesets.stack.names import kit_name
from engine.rulesets.stack.state import State


def outcome_of(state: State) -> Outcome | None:
    melee = state.melee
    if not melee.over:
        return None
    health = Counter[int]()
    for fighter in melee.stack:
        health[fighter.side] += fighter.hp
    leader = sole_leader({side: (hp,) for side, hp in health.items()})
    # Flight loses, however one's side fares.
    winners = [fighter for fighter in melee.fighters if fighter.side == leader and fighter.fate != "fled"]
    text: Text
    if not winners:
        text = phrase("stack-outcome-draw" if health else "stack-outcome-deserted", round=melee.round.number)
    elif len(health) > 1:
        text = phrase("stack-outcome-on-health", names=names_of(winners), round=melee.round.number)
    else:
        text = victory("stack", winners)
    seats = [fighter.seat for fighter in winners]
    return Outcome(winners=seats, text=text, standings=standings_of(state, seats))


def standings_of(state: State, winners: Sequence[Seat] = ()) -> list[Standing]:
    def merit(fighter: Fighter) -> tuple[float, ...]:
        seat = fighter.seat
        return seat in winners, fighter.out_in or inf, state.health(seat), state.dealt.get(seat, 0)

    return [_standing(state, fighter) for fighter in sorted(state.melee.fighters, key=merit, reverse=True)]


def _standing(state: State, fighter: Fighter) -> Standing:
    fate: Text
    if fighter.out_in is None:
        fate = phrase("stack-health-left", hp=state.health(fighter.seat))
    else:
        how = None if fighter.fate == "fled" else exit_of(state.exits, fighter.seat, "round", fighter.out_in)
        fate = how or phrase(f"stack-fate-{fighter.fate}", round=fighter.out_in)
    summary = phrase("stack-summary", fate=fate, damage=state.dealt.get(fighter.seat, 0))
    return standing(fighter, kit_name(fighter.kit_id, fighter.kit), summary)
