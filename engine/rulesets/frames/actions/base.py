"""What the definition of an action consists of."""

from abc import ABC, abstractmethod
from typing import Any

from engine.protocol.prompt import Option, Param
from engine.protocol.text import Phrase, phrase
from engine.rules.context import ActionContext
from engine.rulesets.frames.actions.trial import Trial
from engine.rulesets.frames.decisions import Decision
from engine.rulesets.frames.state import State

Args = dict[str, Any]


class ActionRule(ABC):
    """One action. Its words are the locale keys `frames-action-NAME` and `frames-hint-NAME`."""

    name: str
    icon: str
    is_primary = False
    is_draft = False

    def is_offered(self, decision: Decision) -> bool:
        """Whether the prompt lists it at all, even as disabled."""
        return True

    def params(self, decision: Decision) -> list[Param]:
        return []

    def cost(self, decision: Decision) -> int | None:
        return None

    def why_not(self, decision: Decision) -> Phrase | None:
        return None

    def present(self, decision: Decision, option: Option) -> Option:
        """Adds to the plain option its odds or its own words."""
        return option

    @abstractmethod
    def carry_out(self, state: State, context: ActionContext, decision: Decision, args: Args) -> None: ...

    def foresee(self, trial: Trial, decision: Decision, args: Args) -> None:
        """Plays it on a copy of the position. Unless it says otherwise, an order can go no further."""
        trial.is_open = False

    def option(self, decision: Decision) -> Option:
        plain = offer(
            self.name,
            self.icon,
            *self.params(decision),
            why_not=self.why_not(decision),
            cost=self.cost(decision),
            primary=self.is_primary,
            draft=self.is_draft,
        )
        return self.present(decision, plain)


def offer(action: str, icon: str, *params: Param, why_not: Phrase | None = None, **more: Any) -> Option:
    """Makes an option out of its action's own words."""
    words: dict[str, Any] = {
        "label": phrase(f"frames-action-{action}"),
        "hint": phrase(f"frames-hint-{action}"),
    }
    return Option(
        action=action, icon=icon, params=list(params), enabled=why_not is None, reason=why_not, **words | more
    )


def enemy_param(decision: Decision) -> Param:
    return Param(name="target", kind="unit", label=phrase("frames-param-target"), choices=decision.enemy_tags)


def why_no_enemy(decision: Decision) -> Phrase | None:
    return None if decision.enemy_tags else phrase("frames-refusal-no-enemies")
