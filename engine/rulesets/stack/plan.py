"""Whatever follows an answer hangs on dice or on other people, so a plan is one action long."""

from engine.protocol.prompt import Action
from engine.protocol.refusal import Refusal
from engine.rules.toolkit import actions
from engine.rulesets.stack.decisions import Decision
from engine.rulesets.stack.knowledge import Knowledge


class Plan(actions.Plan):
    def __init__(self, known: Knowledge) -> None:
        super().__init__()
        self.known = known

    def decision_for(self, answer: Action) -> Decision:
        if self.costs or self.known.question is None:
            raise Refusal("stack-refusal-one-at-a-time" if self.costs else "refusal-not-your-turn")
        return Decision(self.known, self.known.question)

    def finish(self) -> None:
        if self.known.margin is not None and (self.costs or not self.refusal):
            self.show(left=self.known.margin - sum(self.costs))
