"""Using an item, taking one from the ground, and handing one over."""

from collections.abc import Iterable
from typing import Any, NamedTuple, cast

from engine.board.field import Area, Field
from engine.board.grid import Cell, distance
from engine.board.sight import all_around, is_clear
from engine.protocol.events import Line, Seat
from engine.protocol.prompt import Option, Param
from engine.protocol.text import Phrase, Text, phrase
from engine.rules.toolkit import params
from engine.rules.toolkit.actions import Args, phrase_if
from engine.rulesets.arena.actions.base import Act, GearRule, if_unarmed
from engine.rulesets.arena.conditions import ODDS
from engine.rulesets.arena.content.items import Effects, Item, use_of
from engine.rulesets.arena.decisions import Decision
from engine.rulesets.arena.foresight import foresee_use
from engine.rulesets.arena.knowledge import Knowledge
from engine.rulesets.arena.names import item_detail, item_name
from engine.rulesets.arena.plan import Plan
from engine.rulesets.arena.throwing import landing_places, use_item


class _Aims(NamedTuple):
    """What one item's option is made from."""

    carried: int
    why_not: Phrase | None
    targets: tuple[str, ...] = ()
    field: Field | None = None
    cells: Area = 0
    own: str | None = None
    """The user's id, if they are among the targets."""


class UseItem(GearRule):
    reads = ("aims",)

    def __init__(self, item_id: str, item: Item) -> None:
        super().__init__(use_of(item_id), icon=item.picture)
        self.item_id, self.item = item_id, item
        self.label, self.hint = item_name(item_id, item), item_detail(item)

    def is_listed(self, known: Knowledge) -> bool:
        return self.item_id in known.me.items

    def why_unlisted(self, decision: Decision) -> Phrase:
        return phrase("arena-refusal-not-carried", item=self.label)

    def read(self, decision: Decision) -> tuple[Any, ...]:
        return decision.kind, self._aims(decision)

    def offer(self, facts: Any) -> Option:
        item, aims = self.item, cast(_Aims, facts.aims)
        return self.option(
            *self._params(aims),
            why_not=aims.why_not,
            count=aims.carried,
            odds=round(ODDS[item.to_hit], 3) if item.to_hit else None,
            damage=str(damage) if (damage := (item.does.trap or item.does).damage) else None,
        )

    def why_not_with(self, decision: Decision, args: Args) -> Phrase | None:
        known = decision.known
        if self.item.aim == "ally" and args.get("target") in [*map(known.id_of, self._friends(known))]:
            return phrase("arena-refusal-no-patient")
        key = "arena-refusal-out-of-lob" if self.item.lob else "arena-refusal-out-of-reach"
        return phrase(key, item=self.label, range=self.item.range)

    def ends_turn_here(self, cost: int, ap: int) -> bool:
        """A remedy may be just what saves its user, and its preview tells."""
        does = self.item.does
        return cost == ap and not (does.ap or does.heal or does.cures)

    def carry_out(self, act: Act) -> None:
        state = act.state
        target = None if self.item.aim == "cell" else state.fighter(act.args.get("target", state.mover.id))
        use_item(state, act.context, self.item_id, target.cell if target else act.args["cell"], target)

    def foresee(self, plan: Plan, decision: Decision, args: Args) -> None:
        known = decision.known
        seat = known.seat_of(args.get("target", plan.me.id))
        cell = args.get("cell") or (
            known.friends[seat].cell if seat in known.friends else known.located[seat]
        )
        foresee_use(plan, self.item_id, self.item, cell)

    def _params(self, aims: _Aims) -> list[Param]:
        if self.item.aim == "cell":
            cells = [*aims.field.cells(aims.cells)] if aims.field else []
            return [Param("cell", "cell", phrase("arena-param-cell"), choices=cells)]
        if self.item.aim == "self":
            return []
        own = aims.own
        return [params.unit("target", "arena-param-target", aims.targets, optional=bool(own), default=own)]

    def _aims(self, decision: Decision) -> _Aims:
        known, item = decision.known, self.item
        me, carried = known.me, known.me.items[self.item_id]
        why_not = phrase_if(decision.truce and item.breaks_truce, "arena-refusal-truce") or if_unarmed(
            decision
        )
        if item.aim == "cell":
            if why_not or decision.ap < item.cost:
                return _Aims(carried, why_not)
            cells = self._cells(known)
            return _Aims(carried, phrase_if(not cells, "arena-refusal-no-cell"), (), known.terms.field, cells)
        if item.aim == "enemy":
            targets = tuple(map(known.id_of, self._in_reach(known, known.located.items())))
            why_not = why_not or phrase_if(not known.located, "arena-refusal-no-target")
            return _Aims(carried, why_not or (None if targets else self.why_not_with(decision, {})), targets)
        helped = [seat for seat in self._friends(known) if self._may_help(known, seat)]
        useless = "arena-refusal-no-more-ap" if item.does.ap else "arena-refusal-unhurt"
        targets = tuple(map(known.id_of, helped or [me.seat]))
        own = me.id if me.id in targets else None
        return _Aims(carried, why_not or phrase_if(not helped, useless), targets, own=own)

    def _cells(self, known: Knowledge) -> Area:
        field, item, here = known.field, self.item, known.me.cell
        cells = field.square(here, item.range) & landing_places(field, item)
        if item.does.trap:
            cells &= ~field.bit(here)
        return cells if item.lob else cells & all_around(field, here)

    def _in_reach(self, known: Knowledge, cells: Iterable[tuple[Seat, Cell]]) -> tuple[Seat, ...]:
        item, here = self.item, known.me.cell
        near = ((seat, cell) for seat, cell in cells if distance(here, cell) <= item.range)
        return tuple(seat for seat, cell in near if item.lob or is_clear(known.field, here, cell))

    def _friends(self, known: Knowledge) -> tuple[Seat, ...]:
        """Those on whom it could be used, the user first."""
        others = self._in_reach(known, known.allies.items()) if self.item.aim == "ally" else ()
        return known.viewer, *others

    def _may_help(self, known: Knowledge, seat: Seat) -> bool:
        """False if its user can tell that it would only be wasted on that friend."""
        does = self.item.does
        if self.item.radius or does._replace(heal=None, cures=(), ap=0, statuses=()) != Effects():
            return True
        is_remedy = does.ap or does.heal or does.cures
        return not is_remedy or bool(does.ap and known.ap_to_gain) or known.friends[seat].needs(does)


class TakeItem(GearRule):
    reads = ("lying",)

    def is_listed(self, known: Knowledge) -> bool:
        return bool(known.features.piles and known.features.lying_on(known.me.cell))

    def why_unlisted(self, decision: Decision) -> Phrase:
        return phrase("arena-refusal-no-item-here")

    def offer(self, decision: Decision) -> Option:
        return self.option(_item_param(decision.lying), primary=True)

    def carry_out(self, act: Act) -> None:
        super().carry_out(act)
        state, mover = act.state, act.state.mover
        item = act.args.get("item") or next(iter(state.features.lying_on(mover.cell)))
        state.features = state.features.with_items(mover.cell, {item: -1})
        mover.carry(item, 1)
        taken = phrase("arena-log-taken", item=item_name(item, state.terms.gear.items[item]))
        act.context.tell([act.seat], Line(text=taken))

    def foresee(self, plan: Plan, decision: Decision, args: Args) -> None:
        item = args.get("item") or decision.lying[0][0]
        plan.change_features(decision.known.features.with_items(plan.me.cell, {item: -1}))
        plan.me.carry(item, 1)


class HandOver(GearRule):
    reads = ("carried", "beside")

    def is_listed(self, known: Knowledge) -> bool:
        return bool(known.me.items and known.allies_beside)

    def why_unlisted(self, decision: Decision) -> Phrase:
        return phrase("arena-refusal-no-ally-near" if decision.known.me.items else "arena-refusal-no-items")

    def offer(self, decision: Decision) -> Option:
        target = params.unit("target", "arena-param-target", decision.beside)
        return self.option(params.choice("item", "arena-param-item", dict(decision.carried)), target)

    def carry_out(self, act: Act) -> None:
        super().carry_out(act)
        state, item = act.state, act.args["item"]
        giver, taker = state.mover, state.fighter(act.args["target"])
        giver.carry(item, -1)
        taker.carry(item, 1)
        name = item_name(item, state.terms.gear.items[item])
        handed = phrase("arena-log-handed", name=giver.name, to=taker.name, item=name)
        act.context.tell(state.seats_of(giver.side), Line(text=handed))

    def foresee(self, plan: Plan, decision: Decision, args: Args) -> None:
        plan.me.carry(args["item"], -1)


def _item_param(names: tuple[tuple[str, Text], ...]) -> Param:
    return params.choice("item", "arena-param-item", dict(names), optional=True, default=names[0][0])
