"""Plays an order out over what its author knows, as if nothing hidden were in the way."""

from msgspec.structs import replace

from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal
from engine.rules.toolkit import actions
from engine.rules.toolkit.scenes import overlay_of
from engine.rulesets.arena.decisions import Decision
from engine.rulesets.arena.knowledge import Knowledge


class Plan(actions.Plan):
    def __init__(self, known: Knowledge) -> None:
        super().__init__()
        self.me = replace(known.me, guns=[replace(gun) for gun in known.me.guns])
        self._start = replace(known, friends={**known.friends, known.viewer: self.me}, drops=[*known.drops])
        self.closed = False
        """The turn has been ended."""

    @property
    def known(self) -> Knowledge:
        start = self._start
        return replace(start, ap=start.ap - sum(self.costs), fresh=start.fresh and not any(self.costs))

    def decision_for(self, answer: Action) -> Decision:
        # A turn ends by itself with its last action point, but saying so as well is no mistake.
        if self.closed or (not self.known.ap and answer.action != "end_turn"):
            raise Refusal("arena-refusal-turn-over")
        return Decision(self.known)

    def finish(self) -> None:
        known = self.known
        cone = overlay_of("arena", known.field, "cone", self.me.cone(known.field))
        warning = actions.phrase_if(known.ring_damage, "arena-warning-ring", damage=known.ring_damage)
        self.confirm = known.last_question if self.closed or not known.ap else None
        self.show(left=known.ap, facing=self.me.facing, overlays=[cone], warning=warning)
