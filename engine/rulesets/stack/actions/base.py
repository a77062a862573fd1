"""What the definition of an action consists of."""

from abc import ABC, abstractmethod
from typing import Any

from msgspec.structs import replace

from engine.protocol.prompt import Choice, Option, Param
from engine.protocol.scene import Preview
from engine.protocol.text import Phrase, phrase
from engine.rules.context import ActionContext
from engine.rulesets.stack.fighter import Fighter
from engine.rulesets.stack.knowledge import Knowledge
from engine.rulesets.stack.names import place_name, terrain_name
from engine.rulesets.stack.position import Question
from engine.rulesets.stack.state import State

Args = dict[str, Any]


class ActionRule(ABC):
    """One action. Its label is the locale key `stack-action-NAME`."""

    name: str
    icon = "dice"

    def is_offered(self, known: Knowledge, question: Question) -> bool:
        """Whether the prompt lists it at all, even as disabled."""
        return True

    def params(self, known: Knowledge) -> list[Param]:
        return []

    def cost(self, known: Knowledge) -> int | None:
        """What it takes from the margin."""
        return None

    def why_not(self, known: Knowledge, question: Question) -> Phrase | None:
        return None

    def why_not_with(self, known: Knowledge, args: Args) -> Phrase | None:
        """Explains an argument that is not among the choices, as a typed order may have."""
        return None

    @abstractmethod
    def present(self, known: Knowledge, question: Question, option: Option) -> Option:
        """Adds to the plain option its hint, its odds, and whether it is primary."""

    @abstractmethod
    def carry_out(self, state: State, context: ActionContext, question: Question, args: Args) -> None: ...

    def foresee(self, known: Knowledge, question: Question, args: Args) -> Preview:
        option = self.option(known, question)
        return Preview(odds=option.odds, effect=option.hint, warning=option.confirm)

    def option(self, known: Knowledge, question: Question) -> Option:
        label = phrase(f"stack-action-{self.name}")
        plain = Option(
            action=self.name, label=label, icon=self.icon, params=self.params(known), cost=self.cost(known)
        )
        option = self.present(known, question, plain)
        if reason := self.why_not(known, question):
            return replace(option, enabled=False, reason=reason, primary=False, odds=None)
        return option


class ToPlace(ActionRule):
    """An action that leads to a place beside the present one."""

    icon = "move"

    def is_offered(self, known: Knowledge, question: Question) -> bool:
        return len(known.position.terms.stage.places) > 1

    def params(self, known: Knowledge) -> list[Param]:
        terms = known.position.terms
        choices = [
            Choice(value=str(place), label=place_name(terms, place), hint=terrain_name(terms, place))
            for place in known.position.beside(known.me.place)
        ]
        return [Param(name="place", kind="choice", label=phrase("stack-param-place"), choices=choices)]

    def why_not_with(self, known: Knowledge, args: Args) -> Phrase | None:
        return phrase(
            "stack-refusal-here" if args["place"] == str(known.me.place) else "stack-refusal-not-beside"
        )


def why_rooted(fighter: Fighter) -> Phrase | None:
    if not fighter.rooted:
        return None
    return phrase("stack-refusal-down" if fighter.held_by is None else "stack-refusal-held")
