"""Follows an order from one decision of its author's to the next."""

from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal
from engine.protocol.scene import Preview
from engine.rules.toolkit import actions
from engine.rulesets.rollkeep.decisions import Decision, FirstDefence
from engine.rulesets.rollkeep.knowledge import Knowledge


class Plan(actions.Plan):
    def __init__(self, known: Knowledge) -> None:
        super().__init__()
        self._first = known.decision
        self._open = [known.decision] if known.decision else []

    def answered(self, shown: Preview, *following: Decision) -> None:
        """Says what an action comes to, and what the same seat would be asked next."""
        self.shown = shown
        self._open[:1] = following

    def decision_for(self, answer: Action) -> Decision:
        if self._open:
            return self._open[0]
        if isinstance(self._first, FirstDefence):
            raise Refusal("rollkeep-refusal-only-defence")
        raise Refusal("rollkeep-refusal-turn-over" if self._first else "refusal-not-your-turn")

    def finish(self) -> Decision | None:
        return self._open[0] if self._open and self.costs else None
