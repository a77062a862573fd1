"""Walking, turning, keeping watch for a whole turn, and ending the turn."""

from math import dist

from engine.board.grid import Cell, direction_to
from engine.board.sight import through_smoke
from engine.protocol.events import Line
from engine.protocol.prompt import Option
from engine.protocol.refusal import Refusal
from engine.protocol.text import CellName, Phrase, phrase
from engine.rules.toolkit import actions, cells, params
from engine.rules.toolkit.actions import Args, phrase_if
from engine.rulesets.arena.actions.base import Act, Rule, if_unloaded
from engine.rulesets.arena.decisions import Decision
from engine.rulesets.arena.fighter import Fighter
from engine.rulesets.arena.foresight import foresee_detour, foresee_perils
from engine.rulesets.arena.knowledge import Knowledge, knowledge_of
from engine.rulesets.arena.memory import remember, spotted_cue, spotted_line
from engine.rulesets.arena.names import facing_param
from engine.rulesets.arena.plan import Plan
from engine.rulesets.arena.state import State
from engine.rulesets.arena.walking import walk


class Move(Rule):
    """It pays for each step as it takes it."""

    reads = ("field", "reach")

    def offer(self, decision: Decision) -> Option:
        path = params.path("arena", decision.field.cells(decision.reach))
        return self.option(path, why_not=phrase_if(not decision.reach, "arena-refusal-hemmed-in"))

    def ends_turn_here(self, cost: int, ap: int) -> bool:
        return False

    def carry_out(self, act: Act) -> None:
        walk(act.state, act.context, _route(knowledge_of(act.state, act.seat), act.args["path"]))

    def foresee(self, plan: Plan, decision: Decision, args: Args) -> None:
        known = decision.known
        steps = _route(known, args["path"])
        if known.terms.supplies and known.perils:
            foresee_detour(plan, known, args["path"], len(steps))
            steps = foresee_perils(plan, known, steps)
        *_, before_last, last = plan.me.cell, *steps
        plan.me.cell = last
        plan.me.facing = direction_to(before_last, last)
        plan.cost = len(steps)
        plan.show(path=plan.shown.path + steps)


def _route(known: Knowledge, waypoints: list[Cell]) -> list[Cell]:
    """Every step of the walk, or a Refusal if the mover can tell that it cannot be walked."""
    if shut := known.features.shut:
        for cell in waypoints:
            if known.field.covers(shut, cell):
                raise Refusal("arena-refusal-door-shut", cell=CellName(cell))
    steps = cells.route("arena", known.field, known.me.cell, waypoints, known.taken, known.perils)
    if len(steps) > known.ap:
        raise Refusal("arena-refusal-too-far", cost=len(steps), ap=known.ap)
    return steps


class TurnAround(Rule):
    reads = ("facing", "in_line")

    def offer(self, decision: Decision) -> Option:
        return self.option(facing_param(default=decision.facing), primary=not decision.in_line)

    def carry_out(self, act: Act) -> None:
        mover = act.state.mover
        act.state.turn.pay(act.state.terms.cost_of_turning(mover.facing, act.args["facing"]))
        mover.facing = act.args["facing"]

    def foresee(self, plan: Plan, decision: Decision, args: Args) -> None:
        plan.cost = plan.known.terms.cost_of_turning(plan.me.facing, args["facing"])
        plan.me.facing = args["facing"]


class _Watching(Rule):
    def watch_option(self, decision: Decision, why_not: Phrase | None = None) -> Option:
        why_not = why_not or phrase_if(not decision.fresh, "arena-refusal-whole-turn")
        facing = facing_param(default=decision.facing, optional=True)
        return self.option(facing, why_not=why_not, primary=not decision.in_line)


class LookAround(_Watching):
    reads = ("facing", "in_line", "fresh")

    def offer(self, decision: Decision) -> Option:
        return self.watch_option(decision)

    def carry_out(self, act: Act) -> None:
        super().carry_out(act)
        state, mover, field = act.state, act.state.mover, act.state.field
        seen = through_smoke(field, state.features.smoke, mover.cell, None, mover.is_blinded).clear
        remember(state, mover.side, seen, looking_around=mover)
        enemies = [enemy for enemy in state.enemies_in(seen, mover.side) if field.covers(seen, enemy.cell)]
        for enemy in sorted(enemies, key=lambda enemy: dist(mover.cell, enemy.cell)):
            act.context.tell(state.seats_of(mover.side), spotted_line(enemy), spotted_cue(enemy))
        if not enemies:
            act.context.tell([act.seat], Line(text=phrase("arena-log-nobody-around")))
        _face_nearest(mover, [enemy.cell for enemy in enemies], act.args)

    def foresee(self, plan: Plan, decision: Decision, args: Args) -> None:
        _face_nearest(plan.me, [plan.known.located[seat] for seat in decision.in_line], args)


def _face_nearest(me: Fighter, enemies: list[Cell], args: Args) -> None:
    nearest = min(enemies, key=lambda cell: dist(me.cell, cell), default=None)
    me.facing = direction_to(me.cell, nearest) if nearest else args.get("facing", me.facing)


class Freeze(_Watching):
    reads = ("facing", "in_line", "fresh", "armed", "loaded")

    def offer(self, decision: Decision) -> Option:
        return self.watch_option(decision, if_unloaded(decision))

    def change(self, me: Fighter, args: Args) -> Phrase:
        me.frozen = True
        me.facing = args.get("facing", me.facing)
        return phrase("arena-log-freeze")


class EndTurn(Rule):
    reads = ("ap", "ring_damage")

    def offer(self, decision: Decision) -> Option:
        ap, damage = decision.ap, decision.ring_damage
        in_ring = phrase_if(damage, "arena-confirm-end-in-ring", ap=ap, damage=damage)
        return self.option(confirm=in_ring or phrase("arena-confirm-end", ap=ap))

    def ends_turn_here(self, cost: int, ap: int) -> bool:
        return True

    def carry_out(self, act: Act) -> None:
        act.state.turn.pay(act.state.turn.ap)

    def foresee(self, plan: Plan, decision: Decision, args: Args) -> None:
        plan.closed = True


class EndRound(actions.Rule[State, Decision, Plan]):
    """Ends the whole of the GM's turn."""

    ruleset = "arena"

    def offer(self, decision: Decision) -> Option:
        return self.option(confirm=phrase("arena-confirm-end-round"))

    def carry_out(self, act: Act) -> None:
        act.state.turn.ends_round = True

    def foresee(self, plan: Plan, decision: Decision, args: Args) -> None:
        plan.closed = True
