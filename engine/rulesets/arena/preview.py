"""Plays a plan out over what its author knows, as if nothing hidden were in the way."""

from collections.abc import Sequence
from dataclasses import replace
from math import dist

from msgspec.structs import asdict

from engine.board.grid import Cell, Direction, direction_to
from engine.board.sight import is_clear
from engine.protocol.codec import deep_copy
from engine.protocol.prompt import Action, checked
from engine.protocol.refusal import Refusal
from engine.protocol.scene import Preview
from engine.protocol.text import Phrase, phrase
from engine.rulesets.arena.fighter import Gun, seat_of
from engine.rulesets.arena.knowledge import Knowledge
from engine.rulesets.arena.options import cost_of, options_for
from engine.rulesets.arena.overlays import overlay
from engine.rulesets.arena.routes import route
from engine.rulesets.arena.state import SeenDrop

# Nobody knows the rounds in a gun on the ground, so a plan takes it for neither empty nor full.
_UNCOUNTED = 99


def preview_of(known: Knowledge, actions: Sequence[Action]) -> Preview:
    plan = _Plan(known)
    try:
        for action in actions:
            plan.add(action)
    except Refusal as refusal:
        return plan.preview(refusal.reason)
    return plan.preview()


class _Plan:
    def __init__(self, known: Knowledge) -> None:
        self.me = deep_copy(known.me)
        self.known = replace(known, friends={**known.friends, known.viewer: self.me}, drops=list(known.drops))
        self.costs: list[int] = []
        self.path: list[Cell] = []
        self.closed = False

    def add(self, action: Action) -> None:
        # A turn ends by itself with its last action point, but saying so as well is no mistake.
        if self.closed or (not self.known.ap and action.action != "end_turn"):
            raise Refusal("arena-refusal-turn-over")
        action = checked(action, options_for(self.known))
        if action.action == "move":
            cost = self._walk(route(self.known, action.args["path"]))
        else:
            cost = cost_of(self.known, action.action)
            self._imagine(action)
        self.costs.append(cost)
        self.known = replace(self.known, ap=self.known.ap - cost, fresh=False)

    def preview(self, refusal: Phrase | None = None) -> Preview:
        known, terms = self.known, self.known.terms
        in_ring = known.field.covers(terms.deadly(known.round), self.me.cell)
        return Preview(
            costs=self.costs,
            left=known.ap,
            path=self.path,
            facing=self.me.facing,
            overlays=[overlay(known, "cone", self.me.cone(known.field))],
            warning=phrase("arena-warning-ring", damage=terms.numbers.ring_damage) if in_ring else None,
            refusal=refusal,
        )

    def _walk(self, steps: list[Cell]) -> int:
        *_, before_last, last = self.me.cell, *steps
        self.me.cell, self.me.facing = last, direction_to(before_last, last)
        self.path += steps
        return len(steps)

    def _imagine(self, action: Action) -> None:
        me, args = self.me, action.args
        match action.action:
            case "aimed_shot" | "snap_shot" | "knife":
                me.facing = direction_to(me.cell, self.known.located[seat_of(args["target"])])
                me.held.rounds -= action.action != "knife"
            case "draw":
                me.draw(args.get("weapon"))
            case "switch":
                me.switch()
            case "reload":
                me.reload()
            case "pick_up":
                self._pick_up(args.get("weapon"))
            case "turn" | "freeze":
                me.facing = args.get("facing", me.facing)
            case "look_around":
                self._look_around(args.get("facing", me.facing))
            case "end_turn":
                self.closed = True

    def _pick_up(self, weapon: str | None) -> None:
        drop = next(drop for drop in self.known.underfoot if weapon in (None, drop.look.id))
        found = Gun(**asdict(drop.look), damage=0, magazine=_UNCOUNTED + 1, head=False, rounds=_UNCOUNTED)
        self.known.drops.remove(drop)
        self.known.drops.append(SeenDrop(cell=drop.cell, look=self.me.swap_for(found).look))

    def _look_around(self, otherwise: Direction) -> None:
        me, known = self.me, self.known
        in_line = [cell for cell in known.located.values() if is_clear(known.field, me.cell, cell)]
        nearest = min(in_line, key=lambda cell: dist(me.cell, cell), default=None)
        me.facing = direction_to(me.cell, nearest) if nearest else otherwise
