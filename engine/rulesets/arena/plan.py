"""Plays an order out over what its author knows, as if nothing hidden were in the way."""

from msgspec.structs import replace

from engine.board.field import with_walls
from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal
from engine.protocol.text import Series, Text, phrase
from engine.rules.toolkit import actions
from engine.rules.toolkit.scenes import overlay_of
from engine.rulesets.arena.decisions import Decision
from engine.rulesets.arena.features import Features
from engine.rulesets.arena.knowledge import Knowledge


class Plan(actions.Plan):
    def __init__(self, known: Knowledge) -> None:
        super().__init__()
        me = known.me
        guns = [replace(gun) for gun in me.guns]
        self.me = replace(me, guns=guns, items={**me.items}, statuses={**me.statuses})
        self._start = replace(known, friends={**known.friends, known.viewer: self.me}, drops=[*known.drops])
        self.closed = False
        """The turn has been ended."""
        self._warnings: list[Text] = []
        self._question: Text | None = None

    @property
    def known(self) -> Knowledge:
        start = self._start
        return replace(start, ap=start.ap - sum(self.costs), fresh=start.fresh and not any(self.costs))

    def change_features(self, features: Features) -> None:
        field = with_walls(self._start.terms.field, features.shut)
        self._start = replace(self._start, features=features, field=field)

    def spend_item(self, ap: int) -> None:
        """`ap` is what it would add to the turn."""
        start = self._start
        if ap:
            start = replace(start, ap=start.ap + min(ap, start.ap_to_gain), ap_to_gain=0)
        self._start = replace(start, fresh=False)

    def suffer(self, damage: int, paid: int) -> None:
        """`paid` is what the action has cost by then. To be badly hurt cuts the turn short, as in play."""
        me, start = self.me, self._start
        me.hp = max(me.hp - damage, 0)
        if me.hp and me.is_wounded(start.terms):
            most = start.terms.numbers.wounded_ap
            lost = max(self.known.ap - paid - most, 0)
            self._start = replace(start, ap=start.ap - lost, ap_to_gain=0)
            if lost:
                self.warn(phrase("arena-warning-wounded", ap=most))

    def warn(self, warning: Text, question: Text | None = None) -> None:
        """Of harm to the author's own side."""
        self._warnings.append(warning)
        self._question = self._question or question

    def decision_for(self, answer: Action) -> Decision:
        # A turn ends by itself with its last action point, but saying so as well is no mistake.
        if self.closed or (not self.known.ap and answer.action != "end_turn"):
            raise Refusal("arena-refusal-turn-over")
        return Decision(self.known)

    def finish(self) -> Decision | None:
        """With gear, a step may bring a door, a crate or an item within reach, and so change the options."""
        known = self.known
        cone = overlay_of("arena", known.field, "cone", self.me.cone(known.field, known.features.smoke))
        warning: Text | None = actions.phrase_if(
            known.ring_damage, "arena-warning-ring", damage=known.ring_damage
        )
        if self._warnings:
            warning = Series([*self._warnings, *([warning] if warning else [])], " ")
        self.confirm = self._question or (known.last_question if self.closed or not known.ap else None)
        overlays = [cone, *self.shown.overlays]
        self.show(left=known.ap, facing=self.me.facing, overlays=overlays, warning=warning)
        goes_on = known.terms.supplies and self.costs and known.ap and not self.closed
        return Decision(known) if goes_on else None
