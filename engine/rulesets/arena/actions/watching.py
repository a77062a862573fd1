"""Looking around and lying in ambush, each of which takes a whole turn."""

from math import dist

from engine.board.grid import direction_to
from engine.board.sight import all_around, is_clear
from engine.protocol.prompt import Param
from engine.protocol.text import Phrase, phrase
from engine.rules.context import ActionContext
from engine.rulesets.arena.actions.base import ArenaAction, Args, facing_param, if_unloaded, tell_mover
from engine.rulesets.arena.actions.situation import Situation
from engine.rulesets.arena.conditions import Conditions
from engine.rulesets.arena.memory import remember, spotted_cue, spotted_line
from engine.rulesets.arena.plan import Plan
from engine.rulesets.arena.state import State


class _WholeTurn(ArenaAction):
    def params(self, situation: Situation) -> list[Param]:
        return [facing_param(situation, optional=True)]

    def cost(self, terms: Conditions, ap: int) -> int:
        return ap

    def why_not(self, situation: Situation) -> Phrase | None:
        return None if situation.fresh else phrase("arena-refusal-whole-turn")

    def is_useful(self, situation: Situation) -> bool:
        return not situation.in_line


class LookAround(_WholeTurn):
    name = "look_around"
    reads = ("facing", "fresh")
    rank = 9

    def carry_out(self, state: State, context: ActionContext, args: Args) -> None:
        mover, field = state.mover, state.field
        seen = all_around(field, mover.cell)
        remember(state, mover.side, seen)
        enemies = [enemy for enemy in state.enemies_in(seen, mover.side) if field.covers(seen, enemy.cell)]
        enemies.sort(key=lambda enemy: dist(mover.cell, enemy.cell))
        for enemy in enemies:
            context.tell(state.seats_of(mover.side), spotted_line(enemy), spotted_cue(enemy))
        if enemies:
            mover.facing = direction_to(mover.cell, enemies[0].cell)
        else:
            mover.facing = args.get("facing", mover.facing)
            tell_mover(state, context, phrase("arena-log-nobody-around"))

    def foresee(self, plan: Plan, args: Args) -> None:
        me, known = plan.me, plan.known
        in_line = [cell for cell in known.located.values() if is_clear(known.field, me.cell, cell)]
        nearest = min(in_line, key=lambda cell: dist(me.cell, cell), default=None)
        me.facing = direction_to(me.cell, nearest) if nearest else args.get("facing", me.facing)


class Freeze(_WholeTurn):
    name = "freeze"
    reads = ("facing", "fresh", "armed", "loaded")
    rank = 8

    def why_not(self, situation: Situation) -> Phrase | None:
        return if_unloaded(situation) or super().why_not(situation)

    def carry_out(self, state: State, context: ActionContext, args: Args) -> None:
        mover = state.mover
        mover.frozen = True
        mover.facing = args.get("facing", mover.facing)
        tell_mover(state, context, phrase("arena-log-freeze"))

    def foresee(self, plan: Plan, args: Args) -> None:
        plan.me.facing = args.get("facing", plan.me.facing)
