"""Opening and closing doors, searching crates, and taking the artefact."""

from typing import Any

from msgspec.structs import replace

from engine.board.grid import Cell, direction_to
from engine.protocol.events import Cue, Line
from engine.protocol.prompt import Option, Param
from engine.protocol.text import CellName, Phrase, Series, phrase
from engine.rules.toolkit.actions import Args, phrase_if
from engine.rulesets.arena import objectives
from engine.rulesets.arena.actions.base import Act, GearRule
from engine.rulesets.arena.decisions import Decision
from engine.rulesets.arena.knowledge import Knowledge, knowledge_of
from engine.rulesets.arena.memory import update_memory
from engine.rulesets.arena.names import item_name
from engine.rulesets.arena.noticing import learn_doors
from engine.rulesets.arena.plan import Plan


class SwingDoor(GearRule):
    """The mover turns to the door, and so finds out if it is not as they last saw it."""

    reads = ("doors",)

    def __init__(self, name: str, shuts: bool) -> None:
        super().__init__(name, icon="door_shut" if shuts else "door_open")
        self.shuts = shuts

    def doors(self, known: Knowledge) -> tuple[Cell, ...]:
        doors, shut = known.doors_beside, known.features.shut
        if not doors:
            return ()
        return tuple(known.field.cells(doors & ~shut & ~known.taken if self.shuts else doors & shut))

    def is_listed(self, known: Knowledge) -> bool:
        return bool(self.doors(known))

    def why_unlisted(self, decision: Decision) -> Phrase:
        return phrase("arena-refusal-no-open-door" if self.shuts else "arena-refusal-no-shut-door")

    def why_not_with(self, decision: Decision, args: Args) -> Phrase:
        return self.why_unlisted(decision)

    def read(self, decision: Decision) -> tuple[Any, ...]:
        return decision.kind, self.doors(decision.known)

    def offer(self, facts: Any) -> Option:
        doors = [*facts.doors]
        cell = Param("cell", "cell", phrase("arena-param-door"), choices=doors, optional=len(doors) == 1)
        return self.option(cell, primary=not self.shuts)

    def carry_out(self, act: Act) -> None:
        state, context, mover = act.state, act.context, act.state.mover
        cell = act.args.get("cell") or self.doors(knowledge_of(state, act.seat))[0]
        door = state.field.bit(cell)
        super().carry_out(act)
        mover.facing = direction_to(mover.cell, cell)
        if bool(state.features.shut & door) == self.shuts:
            key = "arena-log-door-was-shut" if self.shuts else "arena-log-door-was-open"
        elif any(fighter.cell == cell for fighter in state.standing):
            key, context.interrupted = "arena-log-door-blocked", True
        else:
            key = "arena-log-door-shut" if self.shuts else "arena-log-door-opened"
            self._swing(act, cell)
        learn_doors(state, mover.side, door)
        context.tell([act.seat], Line(text=phrase(key, cell=CellName(cell))))
        if update_memory(state, context, mover.side, state.sight(mover.side)):
            context.interrupted = True

    def foresee(self, plan: Plan, decision: Decision, args: Args) -> None:
        known = decision.known
        cell = args.get("cell") or self.doors(known)[0]
        plan.me.facing = direction_to(plan.me.cell, cell)
        plan.change_features(replace(known.features, shut=known.features.shut ^ known.field.bit(cell)))

    def _swing(self, act: Act, cell: Cell) -> None:
        state, door = act.state, act.state.field.bit(cell)
        watching = [side for side, sight in state.sights().items() if sight & door]
        state.features = replace(state.features, shut=state.features.shut ^ door)
        cue = Cue(kind="door", cells=[cell], icon=self.icon)
        act.context.tell(state.seats_of(*watching), cue=cue)


class Search(GearRule):
    reads = ("armed",)

    def is_listed(self, known: Knowledge) -> bool:
        return known.field.covers(known.features.crates & ~known.features.searched, known.me.cell)

    def why_unlisted(self, decision: Decision) -> Phrase:
        return phrase("arena-refusal-no-crate")

    def offer(self, decision: Decision) -> Option:
        return self.option(primary=True)

    def carry_out(self, act: Act) -> None:
        super().carry_out(act)
        state, mover, gear = act.state, act.state.mover, act.state.terms.gear
        state.features = replace(
            state.features, searched=state.features.searched | state.field.bit(mover.cell)
        )
        draws = gear.numbers.crate_items if gear.loot else 0
        found = [gear.loot[act.context.roll(len(gear.loot)) - 1] for _ in range(draws)]
        for item in found:
            mover.carry(item, 1)
        names = Series([item_name(item, gear.items[item]) for item in found])
        told = phrase("arena-log-searched", name=mover.name, count=len(found), items=names)
        act.context.tell(state.seats_of(mover.side), Line(text=told, tone="good"))

    def foresee(self, plan: Plan, decision: Decision, args: Args) -> None:
        features, here = decision.known.features, decision.field.bit(plan.me.cell)
        plan.change_features(replace(features, searched=features.searched | here))


class TakeArtefact(GearRule):
    """It ends the turn."""

    reads = ("artefact_round", "bearer_ap")

    def is_listed(self, known: Knowledge) -> bool:
        return known.features.artefact == known.me.cell

    def why_unlisted(self, decision: Decision) -> Phrase:
        return phrase("arena-refusal-no-artefact")

    def offer(self, decision: Decision) -> Option:
        first = decision.artefact_round
        hint = phrase("arena-hint-take_artefact", ap=decision.bearer_ap)
        too_early = phrase_if(first, "arena-refusal-artefact-early", round=first)
        return self.option(why_not=too_early, primary=True, hint=hint)

    def ends_turn_here(self, cost: int, ap: int) -> bool:
        return True

    def carry_out(self, act: Act) -> None:
        objectives.take_artefact(act.state, act.context)
        act.state.turn.pay(act.state.turn.ap)

    def foresee(self, plan: Plan, decision: Decision, args: Args) -> None:
        plan.cost = decision.ap
        plan.me.bearer = True
