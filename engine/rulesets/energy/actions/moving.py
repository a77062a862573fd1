"""Walking, and ending the turn."""

from engine.board.grid import Cell
from engine.protocol.events import Cue, Line
from engine.protocol.prompt import Param
from engine.protocol.refusal import Refusal
from engine.protocol.text import CellName, Phrase, Series, Text, phrase
from engine.rules.context import ActionContext
from engine.rulesets.energy.actions.base import FAINT, Args, Cost, Details, EnergyAction, faint_question
from engine.rulesets.energy.actions.situation import Situation
from engine.rulesets.energy.plan import Overrun, Plan
from engine.rulesets.energy.prices import armour_would_fell, drain_of, would_rest
from engine.rulesets.energy.reach import route, steps_to_faint, take_steps, within
from engine.rulesets.energy.state import PublicState, State
from engine.rulesets.energy.turns import end_turn


class Move(EnergyAction):
    always_primary = True

    def params(self, situation: Situation, is_open: bool) -> tuple[Param, ...]:
        cells = tuple(situation.battle.field.cells(situation.reach))
        return (Param(name="path", kind="path", label=phrase("energy-param-path"), choices=cells),)

    def cost(self, battle: PublicState) -> Cost:
        """Of one step."""
        return Cost(tp=1, energy=1)

    def why_not(self, situation: Situation) -> Phrase | None:
        return None if situation.reach else phrase("energy-refusal-hemmed-in")

    def details(self, situation: Situation, is_open: bool) -> Details:
        steps = steps_to_faint(situation.battle)
        safe = within(situation.reaches, steps - 1)
        return Details(
            hint=phrase("energy-hint-move"),
            warning=phrase("energy-warning-steps", steps=steps) if situation.reach != safe else None,
            confirm=faint_question(situation, 1) if is_open and not safe else None,
        )

    def carry_out(self, state: State, context: ActionContext, args: Args) -> None:
        walk(state, context, _affordable_route(state, args["path"]))

    def foresee(self, plan: Plan, args: Args) -> int:
        return plan.walk(_affordable_route(plan.battle, args["path"]))


def walk(battle: PublicState, context: ActionContext, steps: list[Cell]) -> None:
    me = battle.mover
    text = phrase("energy-log-move", name=me.name, cell=CellName(cell=steps[-1]), steps=len(steps))
    context.tell(context.everyone, Line(text=text), Cue(kind="move", unit=me.id, origin=me.cell, cells=steps))
    take_steps(battle, steps)


def _affordable_route(battle: PublicState, waypoints: list[Cell]) -> list[Cell]:
    steps = route(battle, waypoints)
    tp, last = battle.mover.tp, steps_to_faint(battle)
    if len(steps) > last and last <= tp:
        raise Refusal("energy-refusal-would-drop", steps=last)
    if len(steps) > tp:
        raise Overrun(len(steps), tp, steps[:tp])
    return steps


class EndTurn(EnergyAction):
    always_primary = True

    def details(self, situation: Situation, is_open: bool) -> Details:
        battle, numbers = situation.battle, situation.numbers
        rests = would_rest(battle)
        dodges = _dodges_left(battle, numbers.rest if rests else 0)
        hints: list[Text] = [phrase("energy-hint-end-turn", dodges=dodges)]
        if rests:
            hints.append(phrase("energy-hint-rest", energy=numbers.rest))
        hint = Series(items=hints, separator=" ")
        if not armour_would_fell(battle):
            return Details(hint)
        question = phrase("energy-confirm-armour", drain=drain_of(battle, situation.me))
        return Details(hint, warning=FAINT, confirm=question)

    def carry_out(self, state: State, context: ActionContext, args: Args) -> None:
        end_turn(state, context)

    def foresee(self, plan: Plan, args: Args) -> int:
        plan.closed = True
        return 0


def _dodges_left(battle: PublicState, rest: int) -> int:
    """How many the mover could pay for without fainting, if they ended the turn now and rested so much."""
    me, numbers, price = battle.mover, battle.numbers, battle.numbers.dodges["dodge"]
    energy = min(me.energy + rest, numbers.energy)
    by_energy = max(energy - numbers.exhausted - 1, 0) // price.energy if price.energy else me.tp
    return min(me.tp // price.tp, by_energy)
