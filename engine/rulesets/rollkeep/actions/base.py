"""What the definition of an action consists of."""

from abc import ABC, abstractmethod
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec.structs import replace

from engine.protocol.prompt import Action, Choice, Option, Param, checked
from engine.protocol.scene import Preview
from engine.protocol.text import Phrase, phrase
from engine.rules.context import ActionContext
from engine.rulesets.rollkeep.decisions import Decision
from engine.rulesets.rollkeep.fighters import Fighter
from engine.rulesets.rollkeep.state import State

Args = dict[str, Any]
DecisionT = TypeVar("DecisionT", bound=Decision)


class Foreseen(NamedTuple):
    preview: Preview = Preview()
    then: tuple[Decision, ...] = ()
    """What the same seat would be asked next."""


class ActionRule(ABC, Generic[DecisionT]):
    """One action. Its words are the locale keys `rollkeep-action-NAME` and `rollkeep-hint-NAME`."""

    name: str
    icon = "dice"
    is_draft = False

    def is_offered(self, decision: DecisionT) -> bool:
        """Whether the prompt lists it at all, even as disabled."""
        return True

    def params(self, decision: DecisionT) -> list[Param]:
        return []

    def cost(self, decision: DecisionT) -> int | None:
        return None

    def why_not(self, decision: DecisionT) -> Phrase | None:
        return None

    def present(self, decision: DecisionT, option: Option) -> Option:
        """Adds to the plain option its odds, its own words, and whether it is primary."""
        return option

    @abstractmethod
    def carry_out(self, state: State, context: ActionContext, decision: DecisionT, args: Args) -> None: ...

    def foresee(self, decision: DecisionT, args: Args) -> Foreseen:
        return Foreseen()

    def option(self, decision: DecisionT) -> Option:
        plain = Option(
            action=self.name,
            label=phrase(f"rollkeep-action-{self.name}"),
            hint=phrase(f"rollkeep-hint-{self.name}"),
            icon=self.icon,
            params=self.params(decision),
            cost=self.cost(decision),
            draft=self.is_draft,
        )
        option = self.present(decision, plain)
        if reason := self.why_not(decision):
            return replace(option, enabled=False, reason=reason, primary=False, odds=None)
        return option

    def check(self, decision: DecisionT, action: Action) -> Args:
        """The arguments in their proper types. Raises a Refusal."""
        return checked(action, [self.option(decision)] if self.is_offered(decision) else []).args


def target_param(choices: list[Choice]) -> Param:
    return Param(name="target", kind="unit", label=phrase("rollkeep-param-target"), choices=choices)


def target_choice(foe: Fighter, tn: int, odds: float) -> Choice:
    return Choice(value=foe.id, label=foe.name, hint=phrase("rollkeep-tn-is", tn=tn), odds=odds)
