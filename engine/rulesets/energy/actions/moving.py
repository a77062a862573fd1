"""Walking, and ending the turn."""

from engine.board.grid import Cell
from engine.protocol.events import Cue
from engine.protocol.prompt import Option
from engine.protocol.refusal import Refusal
from engine.protocol.text import CellName, Series, Text, phrase
from engine.rules.context import ActionContext
from engine.rules.toolkit import params
from engine.rules.toolkit.actions import Args, phrase_if
from engine.rulesets.energy.actions.base import Act, Rule
from engine.rulesets.energy.decisions import Decision, Overrun
from engine.rulesets.energy.perils import peril_of_ending, peril_of_fatigue
from engine.rulesets.energy.plan import Plan
from engine.rulesets.energy.prices import would_rest
from engine.rulesets.energy.reach import reaches_of, route, steps_to_faint, take_steps, within
from engine.rulesets.energy.state import PublicState
from engine.rulesets.energy.turns import end_turn


class Move(Rule):
    def offer(self, decision: Decision) -> Option:
        """Its cost is that of one step."""
        reaches, steps = reaches_of(decision.battle), steps_to_faint(decision.battle)
        reach, safe = within(reaches, steps), within(reaches, steps - 1)
        return self.option(
            params.path("energy", decision.battle.field.cells(reach)),
            why_not=phrase_if(not reach, "energy-refusal-hemmed-in"),
            cost=1,
            also_costs={"energy": 1},
            warning=phrase_if(reach != safe, "energy-warning-steps", steps=steps),
            confirm=peril_of_fatigue(decision.battle, 1).confirm if reach else None,
        )

    def carry_out(self, act: Act) -> None:
        walk(act.state, act.context, _affordable_route(act.state, act.args["path"]))

    def foresee(self, plan: Plan, decision: Decision, args: Args) -> None:
        plan.walk(_affordable_route(plan.battle, args["path"]))


def walk(battle: PublicState, context: ActionContext, steps: list[Cell]) -> None:
    me = battle.mover
    text = phrase("energy-log-move", name=me.name, cell=CellName(cell=steps[-1]), steps=len(steps))
    context.announce(text, cue=Cue(kind="move", unit=me.id, origin=me.cell, cells=steps))
    take_steps(battle, steps)


def _affordable_route(battle: PublicState, waypoints: list[Cell]) -> list[Cell]:
    steps = route(battle, waypoints)
    tp, last = battle.mover.tp, steps_to_faint(battle)
    if len(steps) > last and last <= tp:
        raise Refusal("energy-refusal-would-drop", steps=last)
    if len(steps) > tp:
        raise Overrun(len(steps), tp, steps[:tp])
    return steps


class EndTurn(Rule):
    def offer(self, decision: Decision) -> Option:
        battle, rest = decision.battle, decision.numbers.rest
        rests = would_rest(battle)
        hints: list[Text] = [
            phrase("energy-hint-end-turn", dodges=_dodges_left(battle, rest if rests else 0))
        ]
        if rests:
            hints.append(phrase("energy-hint-rest", energy=rest))
        return self.option(hint=Series(hints, " "), **peril_of_ending(battle)._asdict())

    def carry_out(self, act: Act) -> None:
        end_turn(act.state, act.context)

    def foresee(self, plan: Plan, decision: Decision, args: Args) -> None:
        plan.closed = True


def _dodges_left(battle: PublicState, rest: int) -> int:
    """How many the mover could pay for without fainting, if they ended the turn now and rested so much."""
    me, numbers, price = battle.mover, battle.numbers, battle.numbers.dodges["dodge"]
    energy = min(me.energy + rest, numbers.energy)
    by_energy = max(energy - numbers.exhausted - 1, 0) // price.energy if price.energy else me.tp
    return min(me.tp // price.tp, by_energy)
