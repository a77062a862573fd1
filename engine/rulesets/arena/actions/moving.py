"""Walking, turning on the spot, and ending the turn."""

from engine.board.grid import direction_to
from engine.protocol.prompt import Param
from engine.protocol.text import Phrase, phrase
from engine.rules.context import ActionContext
from engine.rulesets.arena.actions.base import ArenaAction, Args, facing_param
from engine.rulesets.arena.actions.situation import Situation
from engine.rulesets.arena.conditions import Conditions
from engine.rulesets.arena.knowledge import knowledge_of
from engine.rulesets.arena.plan import Plan
from engine.rulesets.arena.routes import route
from engine.rulesets.arena.state import State
from engine.rulesets.arena.walking import walk


class Move(ArenaAction):
    name = "move"
    reads = ("field", "reach")
    pays_by_step = True

    def params(self, situation: Situation) -> list[Param]:
        cells = list(situation.field.cells(situation.reach))
        return [Param(name="path", kind="path", label=phrase("arena-param-path"), choices=cells)]

    def cost(self, terms: Conditions, ap: int) -> int:
        return 1

    def why_not(self, situation: Situation) -> Phrase | None:
        return None if situation.reach else phrase("arena-refusal-hemmed-in")

    def carry_out(self, state: State, context: ActionContext, args: Args) -> None:
        walk(state, context, route(knowledge_of(state, state.turn.seat), args["path"]))

    def foresee(self, plan: Plan, args: Args) -> None:
        steps = route(plan.known, args["path"])
        *_, before_last, last = plan.me.cell, *steps
        plan.me.cell = last
        plan.me.facing = direction_to(before_last, last)
        plan.path += steps
        plan.pay(len(steps))


class TurnAround(ArenaAction):
    name = "turn"
    reads = ("facing",)
    rank = 10

    def params(self, situation: Situation) -> list[Param]:
        return [facing_param(situation, optional=False)]

    def is_useful(self, situation: Situation) -> bool:
        return not situation.in_line

    def carry_out(self, state: State, context: ActionContext, args: Args) -> None:
        state.mover.facing = args["facing"]

    def foresee(self, plan: Plan, args: Args) -> None:
        plan.me.facing = args["facing"]


class EndTurn(ArenaAction):
    name = "end_turn"
    reads = ("ap", "ring_damage")

    def cost(self, terms: Conditions, ap: int) -> int:
        return 0

    def confirm(self, situation: Situation) -> Phrase:
        if situation.ring_damage:
            return phrase("arena-confirm-end-in-ring", ap=situation.ap, damage=situation.ring_damage)
        return phrase("arena-confirm-end", ap=situation.ap)

    def carry_out(self, state: State, context: ActionContext, args: Args) -> None:
        state.turn.pay(state.turn.ap)

    def foresee(self, plan: Plan, args: Args) -> None:
        plan.closed = True
