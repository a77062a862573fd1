"""What every ruleset's content files have in common, whether they are shipped or a group's own."""

from collections.abc import Collection
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, Field, StringConstraints

from engine.protocol.text import Phrase, Text, phrase, verbatim

Sections = dict[str, Any]
"""Content as plain data: each section's entries by their ids, the `numbers` by their names, and switches."""

NUMBERS, KITS, MONSTERS = "numbers", "kits", "monsters"
MOST_HEALTH = 9999
Creature = Literal["beast", "spider", "undead"]
"""The portraits that are no human's, which every look shares."""
"""Of a monster."""
GROUNDS = ("maps", "scenes")
"""The sections whose entries a lobby offers as maps."""


_Name = Annotated[str, StringConstraints(min_length=1, max_length=40)]


class Strict(BaseModel, frozen=True, extra="forbid"):
    pass


class Named(Strict, frozen=True):
    """A kit, a weapon, a map or a scene. Shipped ones leave their words to the locales."""

    name: _Name | None = None
    blurb: Annotated[str, StringConstraints(max_length=200)] = ""

    def called(self, key: str) -> Text:
        return phrase(key) if self.name is None else verbatim(self.name)

    def described(self, key: str) -> Text:
        return verbatim(self.blurb) if self.name or self.blurb else phrase(key)


class Gear(Named, frozen=True):
    aliases: Annotated[tuple[_Name, ...], Field(max_length=12, exclude_if=lambda aliases: not aliases)] = ()
    """Other words for it in a typed order."""


class Flaw(ValueError):
    """For a validator to say what is wrong with content, in words that its author can be shown."""

    def __init__(self, key: str, /, **args: int | str | Text) -> None:
        super().__init__(f"{key} {args}")
        self.reason: Phrase = phrase(key, **args)
        self.path: tuple[str | int, ...] = ()

    def at(self, *path: str | int) -> Self:
        """Says which key is to blame, within the model that is being checked."""
        self.path = path
        return self


def check_monsters_apart(kits: Collection[str], monsters: Collection[str]) -> None:
    for name in monsters:
        if name in kits:
            raise Flaw("scene-flaw-monster-is-kit", monster=name).at(MONSTERS, name)


def own_names(ruleset: str, content: BaseModel) -> dict[Text, tuple[str, ...]]:
    """The weapons and items that a group has named or given aliases, each with its aliases."""
    return {
        gear.called(f"{ruleset}-{kind}-{key}"): gear.aliases
        for kind in ("weapon", "item")
        for key, gear in getattr(content, f"{kind}s", {}).items()
        if isinstance(gear, Gear) and (gear.name or gear.aliases)
    }
