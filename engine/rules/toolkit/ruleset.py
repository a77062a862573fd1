"""The part of the ruleset contract that every ruleset answers in the same way."""

from abc import abstractmethod
from typing import Generic, TypeVar

from engine.protocol.catalogue import Catalogue
from engine.protocol.events import Seat
from engine.protocol.prompt import Action, Option
from engine.rules.context import ActionContext
from engine.rules.contract import Amendment, KnowledgeT, Ruleset, StateT
from engine.rules.toolkit.edits import Edits

ContentT = TypeVar("ContentT")


class StandardRuleset(Ruleset[StateT, KnowledgeT], Generic[ContentT, StateT, KnowledgeT]):
    """A function whose signature is a method's can stand for it: `describe = staticmethod(scene_of)`."""

    content: ContentT
    gm_edits: Edits[ContentT, StateT]

    def __init__(self, content: ContentT | None = None) -> None:
        self.content = content or self.shipped_content()
        self.catalogue = self.catalogue_of(self.content)
        self.edit_names = self.gm_edits.names

    @abstractmethod
    def shipped_content(self) -> ContentT: ...

    @abstractmethod
    def catalogue_of(self, content: ContentT, /) -> Catalogue: ...

    @abstractmethod
    def settle(self, state: StateT, context: ActionContext, /) -> None:
        """Carries the battle on after a change, until somebody must be asked or it has ended."""

    @abstractmethod
    def take_out(self, state: StateT, seat: Seat, context: ActionContext, key: str | None) -> None:
        """Takes a seat out of the battle and settles it. `key` words the news, and is given `name`."""

    def resign(self, state: StateT, seat: Seat, context: ActionContext) -> None:
        ruleset = self.id
        self.take_out(state, seat, context, f"{ruleset}-log-resign")

    def kick(self, state: StateT, seat: Seat, context: ActionContext) -> None:
        self.take_out(state, seat, context, None)

    def edits(self, state: StateT) -> list[Option]:
        return self.gm_edits.options(self.content, state)

    def edit(self, state: StateT, action: Action, context: ActionContext) -> Amendment:
        amendment = self.gm_edits.apply(self.content, state, action, context)
        self.settle(state, context)
        return amendment
