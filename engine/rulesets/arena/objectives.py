"""Hold and Extract: scoring, bearing the artefact, and winning by them."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.protocol.text import CellName, Text, phrase
from engine.rules.context import ActionContext
from engine.rules.toolkit.sides import names_of
from engine.rulesets.arena import journal
from engine.rulesets.arena.conditions import Conditions
from engine.rulesets.arena.fighter import Fighter
from engine.rulesets.arena.state import State


def announce_goal(terms: Conditions, context: ActionContext) -> None:
    if terms.layout.objective is None:
        return
    numbers, cell = terms.gear.numbers, CellName(terms.layout.objective)
    if terms.house.goal == "hold":
        text = phrase("arena-log-goal-hold", cell=cell, points=numbers.hold_points)
    else:
        text = phrase("arena-log-goal-extract", cell=cell, round=numbers.artefact_round)
    context.announce(text, "journal")


def score_round(state: State, context: ActionContext) -> None:
    """A side that is alone on or beside the objective scores."""
    present = {
        fighter.side for fighter in state.standing if state.field.covers(state.terms.zone, fighter.cell)
    }
    if len(present) != 1:
        return
    [side] = present
    points = state.scores[side] = state.scores.get(side, 0) + 1
    needed = state.terms.gear.numbers.hold_points
    scored = phrase(
        "arena-log-hold", round=state.turn.round, names=_side_name(state, side), points=points, of=needed
    )
    context.announce(scored, "journal")
    if points >= needed:
        state.victor = side


def take_artefact(state: State, context: ActionContext) -> None:
    """Everybody hears of it, and so knows that it no longer lies where they saw it."""
    for fighter in state.fighters:
        fighter.bearer = fighter is state.mover
    state.change_for_all(lambda features: replace(features, artefact=None))
    journal.note(state, context, phrase("arena-log-artefact", name=state.mover.name))


def has_got_out(state: State, fighter: Fighter) -> bool:
    return fighter.bearer and not fighter.out and state.field.covers(state.terms.layout.exits, fighter.cell)


def victory_by_goal(state: State, winners: Sequence[Fighter]) -> Text:
    key = "arena-outcome-hold" if state.terms.house.goal == "hold" else "arena-outcome-extract"
    return phrase(key, names=names_of(winners), count=len(winners))


def _side_name(state: State, side: int) -> Text:
    return names_of(fighter for fighter in state.fighters if fighter.side == side)
