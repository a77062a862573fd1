"""How a finished battle is summed up."""

from collections.abc import Sequence
from math import inf

from engine.protocol.events import Seat
from engine.protocol.scene import Outcome, Standing
from engine.protocol.text import Text, phrase
from engine.rules.toolkit.exits import exit_of
from engine.rules.toolkit.sides import standing, victory
from engine.rulesets.arena.fighter import Fighter
from engine.rulesets.arena.names import kit_name
from engine.rulesets.arena.objectives import victory_by_goal
from engine.rulesets.arena.state import State


def outcome_of(state: State) -> Outcome | None:
    if not state.over:
        return None
    sides = state.sides_standing if state.victor is None else [state.victor]
    winners = state.seats_of(*sides) if len(sides) == 1 else []
    if state.victor is not None:
        text = victory_by_goal(state, [state.fighters[seat] for seat in winners])
    elif winners:
        text = victory("arena", [state.fighters[seat] for seat in winners])
    elif not sides and state.terms.supplies:
        text = phrase("arena-outcome-nobody-left")
    else:
        text = phrase("arena-outcome-draw", round=state.turn.round)
    return Outcome(winners=winners, text=text, standings=standings_of(state, winners))


def standings_of(state: State, winners: Sequence[Seat] = ()) -> list[Standing]:
    def merit(fighter: Fighter) -> tuple[float, ...]:
        return fighter.seat in winners, fighter.out_on or inf, fighter.damage_dealt

    return [_standing(state, fighter) for fighter in sorted(state.fighters, key=merit, reverse=True)]


def _standing(state: State, fighter: Fighter) -> Standing:
    fate: Text
    if fighter.out_on is None:
        fate = phrase("arena-fate-standing", hp=fighter.hp)
    else:
        how = exit_of(state.exits, fighter.seat, "turn", fighter.out_on)
        fate = how or phrase("arena-fate-out", turn=fighter.out_on)
    summary = phrase("arena-summary", fate=fate, damage=fighter.damage_dealt, kills=fighter.kills)
    return standing(fighter, kit_name(fighter), summary)
