"""What every ruleset's content files have in common, whether they are shipped or a group's own."""

from typing import Annotated, Any

from pydantic import BaseModel, StringConstraints

from engine.protocol.text import Phrase, Text, phrase, verbatim

Sections = dict[str, dict[str, Any]]
"""Content as plain data: each section's entries by their ids, and the `numbers` by their names."""

NUMBERS, KITS = "numbers", "kits"
GROUNDS = ("maps", "scenes")
"""The sections whose entries a lobby offers as maps."""


class Strict(BaseModel, frozen=True, extra="forbid"):
    pass


class Named(Strict, frozen=True):
    """A kit, a weapon, a map or a scene. Shipped ones leave their words to the locales."""

    name: Annotated[str, StringConstraints(min_length=1, max_length=40)] | None = None
    blurb: Annotated[str, StringConstraints(max_length=200)] = ""

    def called(self, key: str) -> Text:
        return phrase(key) if self.name is None else verbatim(self.name)

    def described(self, key: str) -> Text:
        return verbatim(self.blurb) if self.name or self.blurb else phrase(key)


class Flaw(ValueError):
    """For a validator to say what is wrong with content, in words that its author can be shown."""

    def __init__(self, key: str, /, **args: int | str | Text) -> None:
        super().__init__(f"{key} {args}")
        self.reason: Phrase = phrase(key, **args)
