"""The contract of a ruleset whose players may build kits of their own."""

from abc import ABC, abstractmethod

from engine.protocol.catalogue import KitCard
from engine.protocol.prompt import Action, Prompt

LONGEST_CODE = 48


class KitBuilder(ABC):
    """A kit in the making is a draft, and a finished one is a code, which stands wherever a kit's id does.

    Both are short strings that spell the whole kit out, so neither needs storing anywhere else.
    A code is made of letters, digits and dots, and is never a ready kit's id.
    """

    @abstractmethod
    def draft(self, kit: str | None) -> str:
        """Where building starts: from a ready kit's id or a code, or else from something sensible."""

    @abstractmethod
    def builder(self, draft: str, seats: int) -> Prompt:
        """The draft on slates, and the ways to change it, none of which makes it illegal."""

    @abstractmethod
    def rework(self, draft: str, action: Action) -> str:
        """Makes a change that was checked against the bench's options."""

    @abstractmethod
    def code(self, draft: str) -> str:
        """The kit that the draft stands for now."""

    @abstractmethod
    def card(self, code: str) -> KitCard | None:
        """With the code as its id. None unless the code is a legal kit's."""
