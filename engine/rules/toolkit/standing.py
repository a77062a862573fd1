"""Standing answers, which a seat leaves in secret so that nobody has to wait for it out of its turn."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from engine.protocol.prompt import Action, Choice, Option, Param
from engine.protocol.text import phrase
from engine.rules.toolkit.actions import Act, Rule

ASK = "ask"
"""The answer that is none: the seat is asked. To choose it is to withdraw another."""

Habits = Mapping[str, str]
"""One seat's standing answers, by the names of the actions that set them. It never changes in place."""


class StandingAnswer(Rule[Any, Habits, None]):
    """An action that answers no prompt. It is kept in the state's `habits`, which has each seat's Habits.

    An answer's words are RULESET-habit-ANSWER and RULESET-habit-ANSWER-hint.
    """

    def __init__(self, ruleset: str, name: str, icon: str, answers: Sequence[str]) -> None:
        self.ruleset = ruleset
        super().__init__(name, icon)
        self.answers = (ASK, *answers)

    def offer(self, habits: Habits, without: str | None = None) -> Option:
        """The seat's present answer is the default. `without` is one that it could never give."""
        return _option(self, habits.get(self.name, ASK), without)

    def carry_out(self, act: Act[Any]) -> None:
        act.state.habits[act.seat] = {**act.state.habits.get(act.seat, {}), self.name: act.args["answer"]}

    def to_set(self, habits: Habits, answer: str) -> list[Action]:
        """What it takes to have that answer."""
        return [] if habits.get(self.name, ASK) == answer else [Action(self.name, {"answer": answer})]


@lru_cache(maxsize=256)
def _option(rule: StandingAnswer, present: str, without: str | None) -> Option:
    ruleset = rule.ruleset
    choices = [
        Choice(answer, phrase(f"{ruleset}-habit-{answer}"), phrase(f"{ruleset}-habit-{answer}-hint"))
        for answer in rule.answers
        if answer != without
    ]
    return rule.option(Param("answer", "choice", phrase(f"{ruleset}-param-answer"), choices, default=present))
